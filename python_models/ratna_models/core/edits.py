"""Edits that are made on several computers and settle alike, in whatever order they meet.

Each shared field of a value has a stamp, and the higher stamp wins. A stamp is the clock's
reading, but always above the one that it replaces. So an edit beats every edit that its computer
had seen, however wrong the clock. Clocks decide only between edits that had not met.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import Field, replace
from typing import Any, ClassVar, Protocol, TypeVar

# By the field's name. One that has never been edited has none.
Stamps = dict[str, int]
SECONDS_A_DAY = 86_400


class Shared(Protocol):
    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    SHARED: ClassVar[tuple[str, ...]]

    @property
    def stamps(self) -> Stamps: ...


S = TypeVar("S", bound=Shared)
T = TypeVar("T")


def stamped(old: S, new: S, moment: int) -> S:
    """`new`, with a fresh stamp on each shared field in which it differs from `old`."""
    changed = (name for name in new.SHARED if getattr(old, name) != getattr(new, name))
    fresh = {name: max(moment, old.stamps.get(name, 0) + 1) for name in changed}
    return replace(new, stamps=old.stamps | fresh)


def settled(base: S, copies: Sequence[S]) -> S:
    """`base`, with the latest edit of each shared field among the copies."""
    values, stamps = {}, Stamps()
    for name in base.SHARED:
        edits = [(each.stamps.get(name, 0), getattr(each, name)) for each in copies]
        # Any rule will do for a tie, if every computer has it. This one keeps a name over none.
        stamp, values[name] = max(edits, key=lambda edit: (edit[0], bool(edit[1]), str(edit[1])))
        stamps |= {name: stamp} if stamp else {}
    return replace(base, stamps=stamps, **values)


def linked(items: Iterable[T], keys_of: Callable[[T], Iterable[object]]) -> list[list[T]]:
    """In groups, such that two items with a key in common are together. All keep their order."""
    listed = list(items)
    leaders = list(range(len(listed)))
    holders: dict[object, int] = {}

    def leader(place: int) -> int:
        while leaders[place] != place:
            place = leaders[place]
        return place

    for place, item in enumerate(listed):
        for key in keys_of(item):
            first, second = sorted((leader(holders.setdefault(key, place)), leader(place)))
            leaders[second] = first
    groups: dict[int, list[T]] = {}
    for place, item in enumerate(listed):
        groups.setdefault(leader(place), []).append(item)
    return list(groups.values())
