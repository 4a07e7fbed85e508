"""Jewel Sorter's ideas, and the lessons that teach them."""

from typing import Annotated, Literal

import msgspec

from ratna_models.core.checks import require
from ratna_models.play import content, levels
from ratna_models.play.content import Id, Named, Record, Text

Variant = Literal["rows", "waves", "bricks", "arch"]


class Clue(Named, frozen=True, kw_only=True):
    name: Text


class Idea(Named, frozen=True, kw_only=True):
    name: Text
    # Its picture in the grown-ups' corner.
    emoji: str
    sorted_by: Text
    clues: tuple[Clue, Clue, Clue]

    @property
    def clue_ids(self) -> tuple[str, ...]:
        return tuple(clue.id for clue in self.clues)


class Ideas(Record, frozen=True):
    ideas: tuple[Idea, ...]


IDEAS = content.by_id(content.load(__name__, "ideas.toml", Ideas).ideas)
CLUES = content.by_id(clue for idea in IDEAS.values() for clue in idea.clues)


class Challenge(Record, frozen=True):
    name: Text
    advice: Text
    # 0 for no timer.
    seconds: int = 0


class Level(levels.Level, frozen=True, kw_only=True):
    instruction: Text
    idea: Id
    # They lie in three rows, and a box holds five.
    jewels: Annotated[int, msgspec.Meta(ge=9, le=15, multiple_of=3)]
    theme: Id
    variant: Variant
    challenge: Challenge | None = None

    def __post_init__(self) -> None:
        require(self.idea in IDEAS, "an idea that is in ideas.toml")


class Levels(Record, frozen=True):
    levels: tuple[Level, ...]


CAMPAIGN = levels.Track("campaign", "J", content.load(__name__, "levels.toml", Levels).levels)
