"""Jewel Sorter as a session plays it."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.jewel_sorter.content import CAMPAIGN
from ratna_models.games.jewel_sorter.content.path import STRANDS
from ratna_models.games.jewel_sorter.rules import explorer, lesson, scoring
from ratna_models.games.jewel_sorter.rules.layout import BOXES
from ratna_models.games.jewel_sorter.rules.path import dealer, marking
from ratna_models.games.jewel_sorter.state import SECTION, Attempt, Drop, State
from ratna_models.play.puzzle import Puzzle, generate
from ratna_models.play.results import AttemptResult, Outcome
from ratna_models.play.rules import GameRules
from ratna_models.play.state import Mode, Play


def lesson_of(puzzle: Puzzle) -> lesson.Lesson:
    if CAMPAIGN.kind.makes(puzzle):
        return lesson.of_level(CAMPAIGN.level_of(puzzle))
    return generate(puzzle, *explorer.KINDS.values())


def standing_of(play: Play[Attempt]) -> scoring.Standing:
    return scoring.standing(lesson_of(play.puzzle), play.attempt)


def is_real(drop: Drop, puzzle: Puzzle) -> bool:
    return 0 <= drop.jewel < len(lesson_of(puzzle).jewels) and 0 <= drop.box < BOXES


class Rules(GameRules[State, Attempt]):
    section = SECTION
    campaign = CAMPAIGN
    other_tracks = tuple(STRANDS.values())
    generated = tuple(explorer.KINDS.values())
    has_menu = True

    def begin(self, puzzle: Puzzle, seeds: SeededRandom) -> Attempt:
        return Attempt(seed=seeds.draw()) if dealer.is_on_path(puzzle) else Attempt()

    def mode_of(self, state: State, puzzle: Puzzle) -> Mode:
        return Mode.PATH if dealer.is_on_path(puzzle) else super().mode_of(state, puzzle)

    def reopens_on(self, play: Play[Attempt]) -> bool:
        return dealer.is_on_path(play.puzzle)

    def fits(self, play: Play[Attempt]) -> bool:
        if dealer.is_on_path(play.puzzle):
            return all(marking.is_real(drop, play) for drop in play.attempt.drops)
        return all(is_real(drop, play.puzzle) for drop in play.attempt.drops)

    def finished(self, play: Play[Attempt]) -> bool:
        if dealer.is_on_path(play.puzzle):
            return marking.marks_of(play).finished
        return len(set(standing_of(play).placed)) == len(lesson_of(play.puzzle).jewels)

    def result(self, play: Play[Attempt]) -> AttemptResult:
        outcome = Outcome.WON if self.finished(play) else Outcome.ABANDONED
        if dealer.is_on_path(play.puzzle):
            return play.result(
                outcome,
                hints=len(play.attempt.helped),
                stars=marking.marks_of(play).stars,
                first_tries=marking.first_tries(play),
            )
        standing = standing_of(play)
        return play.result(
            outcome,
            hints=sum(drop.glowed for drop in play.attempt.drops),
            stars=standing.stars,
            score=standing.score,
            first_tries=scoring.first_tries(lesson_of(play.puzzle), play.attempt),
        )

    def daily(self, day: date) -> Puzzle:
        return explorer.daily(day)


RULES = Rules()


def unfinished(state: State) -> Iterator[AttemptResult]:
    for play in filter(RULES.playable, state.plays):
        result = RULES.result(play)
        if result.first_tries and not RULES.finished(play):
            yield replace(result, outcome=Outcome.UNFINISHED)
