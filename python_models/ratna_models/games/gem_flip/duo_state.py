"""What is saved of a board that one child makes and the other puts out."""

from dataclasses import dataclass, replace
from typing import Self

from ratna_models.core.checks import require
from ratna_models.games.gem_flip import state
from ratna_models.games.gem_flip.rules.maker import MADE
from ratna_models.play.puzzle import Puzzle
from ratna_models.together.rounds import Round, section_for


@dataclass(frozen=True)
class BoardRound(Round[state.State]):
    # None until it has been handed over.
    board: Puzzle | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        require(self.board is None or MADE.makes(self.board), "a board that was made")

    @property
    def turn(self) -> int:
        """The maker's seat, and then the other. Whoever has put a board out makes the next."""
        return (self.number + bool(self.board)) % 2

    def following(self) -> Self:
        return replace(super().following(), board=None)


SECTION = section_for(state.SECTION, BoardRound)
