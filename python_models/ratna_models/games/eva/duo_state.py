"""What is saved of an expedition that two children play by turns."""

from dataclasses import dataclass

from ratna_models.games.eva import state
from ratna_models.together.rounds import Round, section_for


@dataclass(frozen=True)
class ExpeditionRound(Round[state.State]):
    @property
    def turn(self) -> int:
        """The seat that moves next. A swap that matches nothing is no move, so it is kept."""
        return (self.number + (self.state.attempt.moves_used if self.state else 0)) % 2


SECTION = section_for(state.SECTION, ExpeditionRound)
