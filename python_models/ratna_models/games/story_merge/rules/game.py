"""Story Merge as a session plays it."""

from dataclasses import replace
from datetime import date

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.story_merge.content import CAMPAIGN, CHAPTERS, chapters_reached
from ratna_models.games.story_merge.rules import garden, goals
from ratna_models.games.story_merge.rules.garden import Day
from ratna_models.games.story_merge.rules.goals import GARDEN
from ratna_models.games.story_merge.state import SECTION, State
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.results import AttemptResult, Outcome
from ratna_models.play.rules import GameRules
from ratna_models.play.state import Play


class Rules(GameRules[State, Day]):
    section = SECTION
    campaign = CAMPAIGN
    generated = (GARDEN,)

    def begin(self, puzzle: Puzzle, seeds: SeededRandom) -> Day:
        if GARDEN.makes(puzzle):
            return GARDEN.generate(puzzle).first_day
        return garden.new_day(seeds.draw())

    def fits(self, play: Play[Day]) -> bool:
        """A day checks itself."""
        return True

    def finished(self, play: Play[Day]) -> bool:
        """A day of the story goes on for as long as the player likes."""
        return not play.in_campaign and GARDEN.generate(play.puzzle).goal.met(play.attempt)

    def result(self, play: Play[Day]) -> AttemptResult:
        """For the story, its level is the chapter that was reached."""
        day = play.attempt
        chapter = len(chapters_reached(day)) if play.in_campaign else 0
        outcome = (
            Outcome.WON if self.finished(play) or chapter == len(CHAPTERS) else Outcome.ABANDONED
        )
        return replace(play.result(outcome, hints=day.hints, score=day.score), level=chapter)

    def can_return_to(self, play: Play[Day]) -> bool:
        return True

    def daily(self, day: date) -> Puzzle:
        return goals.daily(day)


RULES = Rules()
