"""Mira's story, the tokens and the trophies."""

from ratna_models.core.checks import require
from ratna_models.games.story_merge.rules import garden
from ratna_models.games.story_merge.state import Trophy
from ratna_models.play import content, levels
from ratna_models.play.content import Named, Record, Text


class Chapter(Named, frozen=True, kw_only=True):
    merges: int
    scenery: int
    icon: str
    label: Text
    title: Text
    text: Text


class Token(Named, frozen=True, kw_only=True):
    name: Text
    # An emoji, or else it is drawn in the art file that has its id.
    icon: str = ""


class TrophyRecord(Named, frozen=True, kw_only=True):
    icon: str
    name: Text
    points: int = 0
    secret: Text = Text("")


class Levels(Record, frozen=True):
    levels: tuple[levels.Level, ...]
    chapters: tuple[Chapter, ...]

    def __post_init__(self) -> None:
        merges = [chapter.merges for chapter in self.chapters]
        require(merges == sorted({0, *merges}), "chapters in order, the first at 0 merges")


class Garden(Record, frozen=True):
    tokens: tuple[Token, ...]
    trophies: tuple[TrophyRecord, ...]

    def __post_init__(self) -> None:
        require(len(self.tokens) == len(garden.TOKENS), "a token for each stage of growth")
        require({each.id for each in self.trophies} == set(Trophy), "a record of each trophy")


_LEVELS = content.load(__name__, "levels.toml", Levels)
_GARDEN = content.load(__name__, "garden.toml", Garden)

CAMPAIGN = levels.Track("campaign", "D", _LEVELS.levels)
CHAPTERS = content.by_id(_LEVELS.chapters)
TOKENS = _GARDEN.tokens
TROPHIES = content.by_id(_GARDEN.trophies)


def chapters_reached(day: garden.Day) -> list[Chapter]:
    return [chapter for chapter in CHAPTERS.values() if chapter.merges <= day.merges]
