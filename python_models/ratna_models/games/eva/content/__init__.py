"""EVA's chapters and levels."""

from typing import Annotated

import msgspec

from ratna_models.core.checks import require
from ratna_models.games.eva.rules.board import Crystal, RuleSetName
from ratna_models.games.eva.rules.objective import Aim, Goal, Objective
from ratna_models.play import content, levels
from ratna_models.play.content import Count, Id, Named, Record, Text


class Chapter(Named, frozen=True, kw_only=True):
    name: Text
    emoji: str
    tint: Annotated[str, msgspec.Meta(pattern="^#[0-9a-f]{6}$")]
    praise: Text


class GoalRecord(Record, frozen=True):
    aim: Aim
    target: Count
    crystal: str = ""

    def __post_init__(self) -> None:
        named = self.crystal.upper() in Crystal.__members__
        require(named if self.aim is Aim.COLLECT else not self.crystal, "a crystal only to collect")

    @property
    def goal(self) -> Goal:
        return Goal(self.aim, self.target, Crystal[self.crystal.upper() or "RUBY"])


class Level(levels.Level, frozen=True, kw_only=True):
    chapter: Id
    moves: Count
    goals: Annotated[tuple[GoalRecord, ...], msgspec.Meta(min_length=1)]
    luck: Annotated[int, msgspec.Meta(ge=0, le=100)] = 0
    rules: RuleSetName = "classic"
    dialogue: Text = Text("")

    @property
    def objective(self) -> Objective:
        return Objective(self.moves, tuple(each.goal for each in self.goals), self.luck, self.rules)


class Levels(Record, frozen=True):
    chapters: tuple[Chapter, ...]
    levels: tuple[Level, ...]

    def __post_init__(self) -> None:
        used = {level.chapter for level in self.levels}
        require(used == {chapter.id for chapter in self.chapters}, "every level in a chapter")


_LEVELS = content.load(__name__, "levels.toml", Levels)

CHAPTERS = content.by_id(_LEVELS.chapters)
CAMPAIGN = levels.Track("campaign", "V", _LEVELS.levels)
