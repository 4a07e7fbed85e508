"""Story Merge as a session plays it."""

from dataclasses import replace
from datetime import date

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.story_merge.content import CAMPAIGN, CHAPTERS, chapters_reached
from ratna_models.games.story_merge.content.seasons import YEAR, SeasonGarden
from ratna_models.games.story_merge.rules import garden, goals
from ratna_models.games.story_merge.rules.garden import Day
from ratna_models.games.story_merge.rules.goals import GARDEN
from ratna_models.games.story_merge.rules.seasons import progress
from ratna_models.games.story_merge.rules.seasons.tending import Tending
from ratna_models.games.story_merge.state import SECTION, Attempt, State
from ratna_models.play.levels import Level, Thumbnail, Track
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.results import AttemptResult, Outcome
from ratna_models.play.rules import GameRules
from ratna_models.play.state import Mode, Play, Stars


class Rules(GameRules[State, Attempt]):
    section = SECTION
    campaign = CAMPAIGN
    other_tracks = (YEAR,)
    generated = (GARDEN,)

    def begin(self, puzzle: Puzzle, seeds: SeededRandom) -> Attempt:
        if YEAR.kind.makes(puzzle):
            return Tending()
        if GARDEN.makes(puzzle):
            return GARDEN.generate(puzzle).first_day
        return garden.new_day(seeds.draw())

    def mode_of(self, state: State, puzzle: Puzzle) -> Mode:
        return Mode.PATH if YEAR.kind.makes(puzzle) else super().mode_of(state, puzzle)

    def reopens_on(self, play: Play[Attempt]) -> bool:
        return YEAR.kind.makes(play.puzzle)

    def fits(self, play: Play[Attempt]) -> bool:
        """A day checks itself."""
        if YEAR.kind.makes(play.puzzle):
            return progress.of_play(play) is not None
        return isinstance(play.attempt, Day)

    def finished(self, play: Play[Attempt]) -> bool:
        """A day of the story goes on for as long as the player likes."""
        if now := progress.of_play(play):
            return now.over
        return not play.in_campaign and GARDEN.generate(play.puzzle).goal.met(_day_of(play))

    def result(self, play: Play[Attempt]) -> AttemptResult:
        """For the story, its level is the chapter that was reached."""
        if now := progress.of_play(play):
            outcome = Outcome.WON if now.won else Outcome.LOST if now.over else Outcome.ABANDONED
            return play.result(outcome, hints=len(now.attempt.hinted), stars=now.stars)
        day = _day_of(play)
        chapter = len(chapters_reached(day)) if play.in_campaign else 0
        outcome = (
            Outcome.WON if self.finished(play) or chapter == len(CHAPTERS) else Outcome.ABANDONED
        )
        return replace(play.result(outcome, hints=day.hints, score=day.score), level=chapter)

    def can_return_to(self, play: Play[Attempt]) -> bool:
        return True

    def daily(self, day: date) -> Puzzle:
        return goals.daily(day)

    def following(self, state: State) -> Puzzle | None:
        now = progress.of_play(state.current)
        if now is None or not now.won:
            return None
        return YEAR.puzzle_of(YEAR.after(now.garden) or next_garden(state.stars))

    def stars_of(self, state: State, track: Track[Level]) -> Stars:
        """The story gives none."""
        return state.stars if track is YEAR else {}

    def thumbnail(self, level: Level) -> Thumbnail | None:
        """The story has no end, so it can't be set as work."""
        return Thumbnail(level.gift) if isinstance(level, SeasonGarden) else None

    def forgetting(self, state: State, puzzle: Puzzle, stars: int) -> State:
        """A garden that was never won takes its gift back."""
        garden_id = YEAR.level_of(puzzle).id
        yard = {name: spot for name, spot in state.yard.items() if stars or name != garden_id}
        # The game would reopen on that win's card, or on the garden that it led to.
        left = state.keeping(
            lambda play: (
                (now := progress.of_play(play)) is None or (now.attempt.begun and not now.over)
            )
        )
        return super().forgetting(replace(left, yard=yard), puzzle, stars)


RULES = Rules()


def next_garden(stars: Stars) -> SeasonGarden:
    """The first that is not yet won. When all are, the first of those with the fewest stars."""
    return min(YEAR.levels, key=lambda each: stars.get(each.id, 0))


def _day_of(play: Play[Attempt]) -> Day:
    assert isinstance(play.attempt, Day)
    return play.attempt
