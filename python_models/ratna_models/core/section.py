"""One key of a save file: what it holds, how two merge, and how its older versions are read."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Section(Generic[T]):
    # Whether backups and syncs carry it.
    travels: ClassVar[bool] = True

    key: str
    # A frozen dataclass. Called with no arguments, it gives the value before any save.
    kind: type[T]
    # This computer's value, with whatever the other holds besides. None where it stays local.
    merge: Callable[[T, T], T] | None = None
    # The first turns version 1's JSON into version 2's, and so on.
    migrations: tuple[Callable[[Any], Any], ...] = ()

    # Whether a value that passes its own checks beats none, when no checksum can vouch for it.
    salvage: bool = True

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def merged(self, ours: T, theirs: T) -> T:
        return self.merge(ours, theirs) if self.merge else ours

    def portable(self, value: T) -> T:
        """What has been achieved, without the attempts under way."""
        return self.merged(self.kind(), value)


def unchanged(data: Any) -> Any:
    """The migration to a version that only adds fields, which an older release would drop."""
    return data
