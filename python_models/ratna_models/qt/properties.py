"""Properties whose QML type comes from the getter's annotation, and the types that they can have.

An annotation can be bool, int, float, str, a QObject, an exposed enum, an exposed record, or a
list or tuple of one of these. qmllint is told the same types: see tools/kit/checks/qml_types.py.
"""

import re
from collections.abc import Callable
from enum import Enum, IntEnum
from functools import cache, wraps
from types import NoneType, UnionType
from typing import (
    Any,
    Generic,
    Protocol,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

# PySide knows QList<int> only once it has loaded a class that uses one, such as an item model.
from PySide6.QtCore import Property, QAbstractItemModel, QEnum, QObject, Signal  # noqa: F401
from PySide6.QtQml import qmlRegisterUncreatableType

from ratna_models.qt.release import release

E = TypeVar("E", bound=Enum)
T_co = TypeVar("T_co", covariant=True)

# QML copies these in one go. Any other list it reads again for each element that it wants.
_LISTS = {int: "QList<int>", str: "QStringList"}

# The QML module and the QObject class of each exposed enum and record.
EXPOSED: dict[type, tuple[str, type[QObject]]] = {}


class ReadOnly(Protocol, Generic[T_co]):
    def __get__(self, instance: object, owner: type) -> T_co: ...


def qml_property(
    *, notify: Signal | None = None, constant: bool = False
) -> Callable[[Callable[[Any], T_co]], ReadOnly[T_co]]:
    """PySide finds `notify` only if the same class declares it, and not a base class.

    A record reaches QML as an object that lives until the property changes, so bind to it and
    don't store it. In Python the property gives the getter's own value.
    """

    def decorate(getter: Callable[[Any], T_co]) -> ReadOnly[T_co]:
        return cast("ReadOnly[T_co]", _Property(getter, notify, constant))

    return decorate


def expose(module: str, *kinds: type) -> None:
    """Lets QML name these enums and records. A record is a NamedTuple or a content `Record`.

    One that holds another must come after it. One that is already exposed stays where it is.
    """
    for kind in (each for each in kinds if each not in EXPOSED):
        # Qt knows a class by its name alone, and two games may each have a Chapter.
        name = module.replace(".", "") + kind.__name__
        twin = _enum_holder(kind, name) if issubclass(kind, Enum) else _record_class(kind, name)
        qmlRegisterUncreatableType(twin, module, 1, 0, kind.__name__, "made in Python")  # type: ignore[arg-type]
        EXPOSED[kind] = module, twin


def number_of(member: Enum) -> int:
    """What QML knows the member by, for a slot's result or a signal's argument."""
    return _numbered(type(member))[member.name].value


def member_of(kind: type[E], number: int) -> E:
    """For a slot's argument."""
    return kind[_numbered(kind)(number).name]


def to_qml(value: Any, parent: QObject) -> Any:
    if isinstance(value, Enum):
        return number_of(value)
    if type(value) in EXPOSED:
        record = EXPOSED[type(value)][1](parent)
        vars(record)["record"] = value
        return record
    return [to_qml(each, parent) for each in value] if type(value) in (list, tuple) else value


def value_type(annotation: Any) -> tuple[type, bool]:
    """The type without any `| None`, list or tuple round it, and whether it was a sequence."""
    if get_origin(annotation) in (UnionType, Union):
        (annotation,) = set(get_args(annotation)) - {NoneType}
    is_list = get_origin(annotation) in (list, tuple)
    kind: Any = get_args(annotation)[0] if is_list else annotation
    kind = getattr(kind, "__supertype__", kind)
    return get_origin(kind) or kind, is_list


class _Property(Property):
    def __init__(self, getter: Callable[[Any], Any], notify: Signal | None, constant: bool) -> None:
        self.getter_in_python, self.annotation = getter, getter.__annotations__["return"]
        kind, is_list = value_type(self.annotation)
        read = _converting(getter) if kind in EXPOSED or is_list else getter
        if issubclass(kind, Enum):
            kind = int
        if is_list:
            qt_type: Any = _LISTS.get(kind, "QVariantList")
        else:
            qt_type = EXPOSED[kind][1] if kind in EXPOSED else kind
        super().__init__(qt_type, read, notify=notify, constant=constant)

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        return self if instance is None else self.getter_in_python(instance)


def _converting(getter: Callable[[Any], Any]) -> Callable[[QObject], Any]:
    """Keeps the objects of one value, so that an unchanged value rebuilds no delegate."""
    key = f"_{getter.__name__}_in_qml"

    @wraps(getter)
    def read(owner: QObject) -> Any:
        value = getter(owner)
        last_value, converted = vars(owner).get(key, (None, None))
        if value != last_value:
            for old in converted if isinstance(converted, list) else [converted]:
                if isinstance(old, QObject):
                    release(old)
            converted = to_qml(value, owner)
            vars(owner)[key] = value, converted
        return converted

    return read


def _record_class(record: type, class_name: str) -> type[QObject]:
    def field(name: str, annotation: Any) -> _Property:
        def getter(twin: Any) -> Any:
            return getattr(twin.record, name)

        getter.__name__, getter.__annotations__["return"] = name, annotation
        return _Property(getter, None, constant=True)

    fields = {
        re.sub(r"_(.)", lambda letter: letter[1].upper(), name): field(name, annotation)
        for name, annotation in get_type_hints(record).items()
    }
    return type(class_name, (QObject,), fields)


def _enum_holder(kind: type[Enum], class_name: str) -> type[QObject]:
    # QEnum works only inside a class statement.
    class Holder(QObject):
        Value = QEnum(_numbered(kind))

    Holder.__name__ = class_name
    return Holder


@cache
def _numbered(kind: type[Enum]) -> type[IntEnum]:
    """QML's enums are numbers, so members with other values are counted from 0."""
    numbers = {each.name: each if isinstance(each, int) else n for n, each in enumerate(kind)}
    return cast("type[IntEnum]", IntEnum("Value", numbers))
