"""All that is saved of a fair. Tickets are not: they are worked out from the games' saves."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeVar

from ratna_models.core.checks import require, require_counts
from ratna_models.core.section import Section

# A spot counts this far across its zone, and as far down it.
EXTENT = 1000


class BodyPart(StrEnum):
    """Where Mitthu wears a thing."""

    HEAD = "head"
    EYES = "eyes"
    NECK = "neck"


@dataclass(frozen=True, order=True)
class Spot:
    # How often its thing has been put down. Of two computers' spots, the greater wins.
    edits: int
    x: int
    y: int

    def __post_init__(self) -> None:
        require_counts(self.edits)
        require(0 <= self.x <= EXTENT and 0 <= self.y <= EXTENT, "a spot inside the fair")


@dataclass(frozen=True, order=True)
class Worn:
    edits: int = 0
    # Empty for nothing.
    outfit: str = ""

    def __post_init__(self) -> None:
        require_counts(self.edits)


@dataclass(frozen=True)
class Fair:
    # Things and outfits. A thing with no spot is still in the child's hand.
    owned: tuple[str, ...] = ()
    spots: dict[str, Spot] = field(default_factory=dict)
    worn: dict[BodyPart, Worn] = field(default_factory=dict)
    # The tickets that each game had earned when it was last reset.
    kept: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        require_counts(*self.kept.values())

    def merged(self, other: "Fair") -> "Fair":
        return Fair(
            tuple(sorted({*self.owned, *other.owned})),
            _greater(self.spots, other.spots),
            _greater(self.worn, other.worn),
            _greater(self.kept, other.kept),
        )

    def wearing(self, part: BodyPart) -> Worn:
        return self.worn.get(part, Worn())


K = TypeVar("K", bound=str)
V = TypeVar("V", Spot, Worn, int)


def _greater(ours: Mapping[K, V], theirs: Mapping[K, V]) -> dict[K, V]:
    both = {**ours, **theirs}
    return {key: max(both[key], ours.get(key, both[key])) for key in sorted(both)}


FAIR = Section("fair", Fair, Fair.merged)
