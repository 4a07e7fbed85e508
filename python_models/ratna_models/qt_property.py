"""PySide's `Property`, with the types that mypy needs.

It keeps its name, because Qt's tools find properties by reading the decorator's name.
"""

from typing import TYPE_CHECKING

__all__ = ["Property"]

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Generic, TypeVar

    from PySide6.QtCore import Signal

    T = TypeVar("T")

    class _ReadOnly(Generic[T]):
        def __get__(self, instance: object, owner: type) -> T: ...

    class Property:
        def __init__(
            self, kind: type | str, *, notify: Signal | None = None, constant: bool = False
        ) -> None: ...

        def __call__(self, getter: Callable[[Any], T]) -> _ReadOnly[T]:
            return _ReadOnly()

else:
    from PySide6.QtCore import Property
