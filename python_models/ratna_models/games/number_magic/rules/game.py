"""Number Magic as a session plays it."""

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.number_magic.content import CAMPAIGN
from ratna_models.games.number_magic.rules.tricks import TRICK, Trick
from ratna_models.games.number_magic.state import SECTION, Attempt, State
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.results import AttemptResult, Outcome
from ratna_models.play.rules import GameRules
from ratna_models.play.state import Play


def trick_of(puzzle: Puzzle) -> Trick:
    return TRICK.generate(puzzle) if TRICK.makes(puzzle) else CAMPAIGN.level_of(puzzle).trick


class Rules(GameRules[State, Attempt]):
    section = SECTION
    campaign = CAMPAIGN
    generated = (TRICK,)

    def begin(self, puzzle: Puzzle, seeds: SeededRandom) -> Attempt:
        return Attempt()

    def fits(self, play: Play[Attempt]) -> bool:
        return 1 <= play.attempt.stage <= len(trick_of(play.puzzle))

    def finished(self, play: Play[Attempt]) -> bool:
        return play.attempt.stage == len(trick_of(play.puzzle))

    def result(self, play: Play[Attempt]) -> AttemptResult | None:
        """A trick that was left half way says nothing of the player."""
        return play.result(Outcome.WON) if self.finished(play) else None


RULES = Rules()
