"""Levels, and the track that leads through them."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from ratna_models.core.checks import require
from ratna_models.play.content import Count, Named, Text, by_id
from ratna_models.play.puzzle import Puzzle, PuzzleKind
from ratna_models.play.state import Stars


class Level(Named, frozen=True, kw_only=True):
    # Its code and its results hold this, so a new level goes at the end of its track.
    number: Count
    title: Text = Text("")


class Thumbnail(NamedTuple):
    """A level's picture outside its game. It has one of the first three, or cells, or both."""

    emoji: str = ""
    letters: str = ""
    # An SVG file, under the game's QML folder.
    drawing: str = ""
    # A board: each cell's colour, row by row, or "" for a gap.
    cells: tuple[str, ...] = ()
    columns: int = 1


L = TypeVar("L", bound=Level, covariant=True)


class _LevelKind(PuzzleKind[Level]):
    """It has a setting for each level, which may be more than a code's 64."""

    def makes(self, puzzle: Puzzle) -> bool:
        return super().makes(puzzle) and puzzle.level_number <= self.settings


class Track(Generic[L]):
    """Levels in order. Winning one opens the next."""

    def __init__(
        self, track_id: str, letter: str, levels: Sequence[L], name: Text | None = None
    ) -> None:
        """A campaign has no name, and goes by its game's title."""
        self.name = name or Text("")
        for place, level in enumerate(levels, 1):
            require(level.number == place, f"{level.id!r} to have the number {place}")
        self.id, self.levels, self._by_id = track_id, levels, by_id(levels)
        self.kind: PuzzleKind[Level] = _LevelKind(letter, len(levels), (self.level_of,))

    def __getitem__(self, level_id: str) -> L:
        return self._by_id[level_id]

    def level_of(self, puzzle: Puzzle) -> L:
        return self.levels[puzzle.level_number - 1]

    def puzzle_of(self, level: Level) -> Puzzle:
        return Puzzle.of_level(self.kind.letter, level.number)

    def after(self, level: Level) -> L | None:
        return self.levels[level.number] if level.number < len(self.levels) else None

    def next_to_win(self, stars: Stars) -> L:
        """The first that is not yet won, or else the last."""
        return next((level for level in self.levels if level.id not in stars), self.levels[-1])

    def is_unlocked(self, level: Level, stars: Stars) -> bool:
        return level.number == 1 or level.id in stars or self.levels[level.number - 2].id in stars
