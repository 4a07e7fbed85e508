"""Gem Flip as a session plays it."""

from dataclasses import replace
from datetime import date
from functools import cache

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.gem_flip.content import CAMPAIGN, Level
from ratna_models.games.gem_flip.rules import endless
from ratna_models.games.gem_flip.rules.board import SIZE, Opening, after
from ratna_models.games.gem_flip.rules.solver import shortest_solution
from ratna_models.games.gem_flip.rules.warm_up import WARM_UP
from ratna_models.games.gem_flip.state import SECTION, Attempt, State
from ratna_models.play import levels
from ratna_models.play.puzzle import Puzzle, generate
from ratna_models.play.results import AttemptResult, Outcome
from ratna_models.play.rules import GameRules
from ratna_models.play.state import Mode, Play

_LIT, _DARK = "#22c7e6", "#2a2560"


def opening_of(puzzle: Puzzle) -> Opening:
    if CAMPAIGN.kind.makes(puzzle):
        return _opening_of_level(CAMPAIGN.level_of(puzzle))
    return generate(puzzle, endless.BOARD, WARM_UP)


def board_of(play: Play[Attempt]) -> int:
    opening = opening_of(play.puzzle)
    return 0 if play.attempt.won_in else after(opening.board, play.attempt.presses, opening.size)


@cache
def _opening_of_level(level: Level) -> Opening:
    board = after(0, level.presses)
    return Opening(SIZE, board, len(shortest_solution(board) or ()))


class Rules(GameRules[State, Attempt]):
    section = SECTION
    campaign = CAMPAIGN
    generated = (endless.BOARD, WARM_UP)

    def begin(self, puzzle: Puzzle, seeds: SeededRandom) -> Attempt:
        return Attempt()

    def fits(self, play: Play[Attempt]) -> bool:
        cells = range(opening_of(play.puzzle).size ** 2)
        on_the_board = all(cell in cells for cell in play.attempt.presses)
        if self.finished(play):
            return not (play.attempt.presses or play.attempt.ring_shown)
        return on_the_board and board_of(play) != 0

    def finished(self, play: Play[Attempt]) -> bool:
        return play.attempt.won_in > 0

    def result(self, play: Play[Attempt]) -> AttemptResult | None:
        if WARM_UP.makes(play.puzzle):
            return None
        attempt = play.attempt
        outcome = Outcome.WON if attempt.won_in and not attempt.shown else Outcome.ABANDONED
        stars = opening_of(play.puzzle).stars_for(attempt.won_in)
        return play.result(outcome, hints=attempt.hints, stars=stars)

    def daily(self, day: date) -> Puzzle:
        return endless.daily(day)

    def thumbnail(self, level: levels.Level) -> levels.Thumbnail:
        board = _opening_of_level(CAMPAIGN[level.id]).board
        cells = tuple(_LIT if board >> cell & 1 else _DARK for cell in range(SIZE * SIZE))
        return levels.Thumbnail(cells=cells, columns=SIZE)

    def mode_of(self, state: State, puzzle: Puzzle) -> Mode:
        return Mode.PATH if puzzle == state.run.puzzle else super().mode_of(state, puzzle)

    def again(self, play: Play[Attempt], seeds: SeededRandom) -> Play[Attempt]:
        """Starting over doesn't hide that part of the solution was seen."""
        peeked = play.attempt.shown and not self.finished(play)
        return replace(play, attempt=Attempt(shown=peeked), active_ms=0)

    def can_return_to(self, play: Play[Attempt]) -> bool:
        return True

    def following(self, state: State) -> Puzzle | None:
        puzzle = state.current.puzzle
        if WARM_UP.makes(puzzle) and puzzle.setting + 1 < WARM_UP.settings:
            return WARM_UP.puzzle(puzzle.setting + 1)
        return state.run.puzzle if state.current.mode is Mode.PATH else super().following(state)


RULES = Rules()
