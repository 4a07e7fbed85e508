"""EVA as a session plays it."""

from dataclasses import replace
from datetime import date
from functools import lru_cache

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.content import CAMPAIGN
from ratna_models.games.eva.rules import attempt as attempts
from ratna_models.games.eva.rules import thumbnails
from ratna_models.games.eva.rules.expeditions import EXPEDITION, ZEN, search_daily
from ratna_models.games.eva.rules.objective import Objective
from ratna_models.games.eva.rules.rule_sets import RULE_SETS
from ratna_models.games.eva.state import SECTION, Attempt, State
from ratna_models.play.levels import Level, Thumbnail
from ratna_models.play.puzzle import Puzzle, generate
from ratna_models.play.results import AttemptResult, Outcome
from ratna_models.play.rules import GameRules
from ratna_models.play.state import Play


@lru_cache(maxsize=16)
def objective_of(puzzle: Puzzle) -> Objective:
    if CAMPAIGN.kind.makes(puzzle):
        return CAMPAIGN.level_of(puzzle).objective
    return generate(puzzle, EXPEDITION, ZEN)


class Rules(GameRules[State, Attempt]):
    section = SECTION
    campaign = CAMPAIGN
    generated = (EXPEDITION, ZEN)

    def begin(self, puzzle: Puzzle, seeds: SeededRandom) -> Attempt:
        """An expedition begins on the board that the search won."""
        seed = seeds.draw() if CAMPAIGN.kind.makes(puzzle) else puzzle.seed
        return attempts.begin(objective_of(puzzle), seed)

    def fits(self, play: Play[Attempt]) -> bool:
        board, objective = play.attempt.board, objective_of(play.puzzle)
        allows = RULE_SETS[objective.rules].allows
        return board.rules == objective.rules and allows(objective.layout, board)

    def finished(self, play: Play[Attempt]) -> bool:
        """A loss is recorded only on moving on, since until then a Time Flower could undo it."""
        return attempts.won(objective_of(play.puzzle), play.attempt)

    def result(self, play: Play[Attempt]) -> AttemptResult:
        attempt = play.attempt
        given_up = Outcome.ABANDONED if attempt.moves_left else Outcome.LOST
        return play.result(
            Outcome.WON if self.finished(play) else given_up,
            hints=attempt.boosters_used,
            stars=objective_of(play.puzzle).stars(attempt.moves_used),
            score=attempt.tally.score,
        )

    def daily(self, day: date) -> Puzzle:
        return next(filter(None, search_daily(day)))

    def thumbnail(self, level: Level) -> Thumbnail:
        return thumbnails.of(CAMPAIGN[level.id])

    def again(self, play: Play[Attempt], seeds: SeededRandom) -> Play[Attempt]:
        """Zen gets a new board, and EVA doesn't repeat herself."""
        puzzle = ZEN.puzzle(0, seeds.draw()) if ZEN.makes(play.puzzle) else play.puzzle
        heard = play.attempt.dialogue_dismissed
        return Play(puzzle, play.mode, replace(self.begin(puzzle, seeds), dialogue_dismissed=heard))

    def can_return_to(self, play: Play[Attempt]) -> bool:
        """Trying again after a loss is no slip."""
        return play.attempt.moves_left > 0


RULES = Rules()
