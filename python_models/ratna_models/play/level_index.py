"""Finds a level or a track of any game, and describes it for a screen outside that game."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ratna_models.play.game_entry import GameEntry
from ratna_models.play.levels import Level, Thumbnail, Track
from ratna_models.play.puzzle import read_code
from ratna_models.play.rules import GameRules

NEXT_STEP = "👣"


class LevelTile(NamedTuple):
    """A step of set work."""

    code: str
    # The game's QML folder, which is also the context of the next two texts' translations.
    folder: str
    track: str
    title: str
    # 0 for each child's own next step in the track.
    number: int
    thumbnail: Thumbnail


class Place(NamedTuple):
    game: GameEntry
    rules: GameRules[Any, Any]
    track: Track[Level]

    @property
    def letter(self) -> str:
        return self.track.kind.letter

    @property
    def name(self) -> str:
        return self.track.name or self.game.title

    def tile(self, level: Level | None = None) -> LevelTile:
        if level is None:
            return LevelTile(self.letter, self.game.name, self.name, "", 0, Thumbnail(NEXT_STEP))
        picture = self.rules.thumbnail(level) or Thumbnail()
        code = self.track.puzzle_of(level).code
        return LevelTile(code, self.game.name, self.name, level.title, level.number, picture)


def places(catalog: Sequence[GameEntry]) -> Iterator[Place]:
    """The tracks that can be set as work. It loads each game's content as it comes to it."""
    for game in catalog:
        rules = game.load_rules()
        yield from (Place(game, rules, x) for x in rules.tracks if rules.thumbnail(x.levels[0]))


def find(step: str, catalog: Sequence[GameEntry]) -> tuple[Place, Level | None] | None:
    """By a level's code or a track's letter. None for one of a later release."""
    place = next((each for each in places(catalog) if step.startswith(each.letter)), None)
    if place is None or step == place.letter:
        return place and (place, None)
    puzzle = read_code(step)
    return (place, place.track.level_of(puzzle)) if place.track.kind.makes(puzzle) else None
