"""Jewel Sorter as a session plays it."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.jewel_sorter.content import CAMPAIGN, IDEAS
from ratna_models.games.jewel_sorter.content.path import STRANDS, Lesson, Strand
from ratna_models.games.jewel_sorter.rules import explorer, lesson, scoring
from ratna_models.games.jewel_sorter.rules.layout import BOXES
from ratna_models.games.jewel_sorter.rules.path import adapting, dealer, faces, marking
from ratna_models.games.jewel_sorter.state import SECTION, Attempt, Drop, State
from ratna_models.play.levels import Level, Thumbnail, Track
from ratna_models.play.puzzle import Puzzle, generate, read_code
from ratna_models.play.results import AttemptResult, Outcome, Result
from ratna_models.play.rules import GameRules
from ratna_models.play.state import Mode, Play, Stars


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

    def stars_of(self, state: State, track: Track[Level]) -> Stars:
        return state.lesson_stars if isinstance(track, Strand) else state.stars

    def with_stars(self, state: State, track: Track[Level], stars: Stars) -> State:
        """A lesson's stars are part of its record, which the last drop has written."""
        return state if isinstance(track, Strand) else state.with_stars(stars)

    def next_step(self, state: State, track: Track[Level], today: date) -> Level:
        if isinstance(track, Strand):
            return adapting.next_lesson(track, state.lessons, today)
        return super().next_step(state, track, today)

    def thumbnail(self, level: Level) -> Thumbnail:
        if isinstance(level, Lesson):
            return faces.thumbnail(level.icon)
        return Thumbnail(IDEAS[CAMPAIGN[level.id].idea].emoji)

    def crediting(self, state: State, win: Result) -> State:
        if not dealer.is_on_path(puzzle := read_code(win.code)):
            return super().crediting(state, win)
        known = sum(each.glowed or not each.chosen for each in win.first_tries) <= 1
        records = adapting.recorded(
            state.lessons, dealer.lesson_of(puzzle), win.day, stars=win.stars, known=known
        )
        return replace(state, lessons=records)

    def forgetting(self, state: State, puzzle: Puzzle, stars: int) -> State:
        if not dealer.is_on_path(puzzle):
            return super().forgetting(state, puzzle, stars)
        records = adapting.lowered(state.lessons, dealer.lesson_of(puzzle), stars)
        return replace(state, lessons=records)


RULES = Rules()


def unfinished(state: State) -> Iterator[AttemptResult]:
    for play in filter(RULES.playable, state.plays):
        result = RULES.result(play)
        if result.first_tries and not RULES.finished(play):
            yield replace(result, outcome=Outcome.UNFINISHED)
