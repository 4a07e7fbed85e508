"""What is saved of a round: one jar, one expedition or one board that two children share.

It is kept in the saves of the child who invited the other, apart from that child's own game.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, ClassVar, Generic, Self, TypeVar

from ratna_models.core.checks import require_counts
from ratna_models.core.section import Section
from ratna_models.play.state import GameSection, S


@dataclass(frozen=True)
class Round(Generic[S]):
    # A profile's id, or the guest's. Empty when there is no round.
    friend: str = ""
    # How many the two have played before it, by which they take turns to begin.
    number: int = 0
    won: bool = False
    # The part of the game that belongs to no profile: a shared board, or a guest's lessons.
    state: S | None = None

    def __post_init__(self) -> None:
        require_counts(self.number)

    @property
    def under_way(self) -> bool:
        return bool(self.friend) and not self.won

    def following(self) -> Self:
        return replace(self, number=self.number + 1, won=False)


R = TypeVar("R", bound=Round[Any])


@dataclass(frozen=True)
class RoundSection(Section[R]):
    """Like any attempt under way, a round stays on its computer."""

    travels: ClassVar[bool] = False

    game_id: str = ""


def section_for(game: GameSection[Any], kind: type[R]) -> RoundSection[R]:
    """A round holds a state of its game, and so has that game's versions."""
    migrations = tuple(partial(_migrated, step) for step in game.migrations)
    return RoundSection(f"{game.key}-together", kind, migrations=migrations, game_id=game.key)


def _migrated(step: Callable[[Any], Any], data: Any) -> Any:
    return data | {"state": step(data["state"])} if data.get("state") else data
