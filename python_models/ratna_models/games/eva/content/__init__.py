"""EVA's worlds and levels. Book One is in levels.toml, and each later world has a file."""

from functools import cached_property
from typing import Annotated

import msgspec

from ratna_models.core.checks import require
from ratna_models.games.eva.rules.board import CRYSTALS, Kind, RuleSetName
from ratna_models.games.eva.rules.book_two.dealing import require_playable
from ratna_models.games.eva.rules.ideas import Idea
from ratna_models.games.eva.rules.layout import Layout
from ratna_models.games.eva.rules.objective import (
    OBSTACLES,
    Aim,
    Goal,
    Objective,
    StarMoves,
    obstacles,
)
from ratna_models.play import content, levels
from ratna_models.play.content import Count, Id, Named, Record, Text

_FILES = ("levels", "snow-peaks", "vine-jungle", "golden-desert", "heart-palace")
_CRYSTALS = {kind.name.lower(): kind for kind in CRYSTALS}


class Chapter(Named, frozen=True, kw_only=True):
    """A world. Its id also names its scene and its music."""

    name: Text
    emoji: str
    tint: Annotated[str, msgspec.Meta(pattern="^#[0-9a-f]{6}$")]
    praise: Text


class GoalRecord(Record, frozen=True):
    aim: Aim
    # An obstacle has none: all of it must go.
    target: Count | None = None
    crystal: str = ""

    def __post_init__(self) -> None:
        named = self.crystal in _CRYSTALS
        require(named if self.aim is Aim.COLLECT else not self.crystal, "a crystal only to collect")

    def on(self, layout: Layout) -> Goal:
        there, kind = obstacles(layout).get(self.aim, 0), _CRYSTALS.get(self.crystal)
        target = self.target or there
        require(target > 0, f"a target for {self.aim}, or some of it on the board")
        require(self.aim not in OBSTACLES or target <= there, f"that much {self.aim} on the board")
        require(kind is None or kind in layout.colours, f"{self.crystal} among the colors")
        return Goal(self.aim, target, kind or Kind.RUBY)


class Level(levels.Level, frozen=True, kw_only=True, dict=True):
    chapter: Id
    moves: Count
    goals: Annotated[tuple[GoalRecord, ...], msgspec.Meta(min_length=1)]
    luck: Annotated[int, msgspec.Meta(ge=0, le=100)] = 0
    # What EVA says as it begins, and once it is won.
    dialogue: Text = Text("")
    epilogue: Text = Text("")
    # The rest are Book Two's. A level with a board is played by that rule set.
    board: str = ""
    colors: tuple[str, ...] = tuple(_CRYSTALS)
    par: StarMoves | None = None
    # The idea that it brings in, if it is a teaching level.
    teaches: Idea | None = None

    def __post_init__(self) -> None:
        require(set(self.colors) <= set(_CRYSTALS), f"colors from {', '.join(_CRYSTALS)}")
        if self.board:
            require(not self.luck, "no luck with a board, whose rules have no surges")
            require_playable(self.objective.layout)
        else:
            require(self.colors == tuple(_CRYSTALS), "colors only with a board")
        three, two = self.objective.star_moves
        require(three < two < self.moves, "fewer moves for more stars")

    @cached_property
    def objective(self) -> Objective:
        colours = tuple(_CRYSTALS[name] for name in self.colors)
        layout = Layout.drawn(self.board, colours) if self.board else Layout()
        goals = tuple(goal.on(layout) for goal in self.goals)
        rules: RuleSetName = "book-two" if self.board else "classic"
        return Objective(self.moves, goals, self.luck, rules, layout, self.par)


class Levels(Record, frozen=True):
    chapters: tuple[Chapter, ...]
    levels: tuple[Level, ...]

    def __post_init__(self) -> None:
        used = {level.chapter for level in self.levels}
        require(used == {chapter.id for chapter in self.chapters}, "every level in a chapter")


_PARTS = [content.load(__name__, f"{name}.toml", Levels) for name in _FILES]

CHAPTERS = content.by_id(chapter for part in _PARTS for chapter in part.chapters)
CAMPAIGN = levels.Track("campaign", "V", [level for part in _PARTS for level in part.levels])
