"""The workshop: its shows, its challenges, and the path that leads through both."""

from enum import StrEnum
from typing import Annotated, Literal

import msgspec

from ratna_models.core.checks import require
from ratna_models.games.number_magic.rules import chains
from ratna_models.games.number_magic.rules.tricks import Amount
from ratna_models.play import content, levels
from ratna_models.play.content import Id, Named, Record, Text


class Act(StrEnum):
    WATCH = "watch"
    WHY = "why"
    REHEARSE = "rehearse"
    PERFORM = "perform"


class Stop(levels.Level, frozen=True, kw_only=True):
    """A level on the workshop's path."""

    picture: str


class Show(Stop, frozen=True, kw_only=True):
    trick: Literal["cards", "dice", "nines", "1089"]
    act: Act
    rounds: content.Count = 1


class Challenge(Stop, frozen=True, kw_only=True):
    # Laid before the child begins.
    given: chains.Chain = ()
    # Each can be laid once.
    tiles: chains.Chain = ()
    # Bags and coins. With none it is the open bench, which has every tile and takes any trick.
    goal: Amount | None = None

    def __post_init__(self) -> None:
        require(chains.holds(self.given), "a beginning that can be laid")
        require(set(self.tiles) <= chains.TILES.keys(), "tiles that the builder has")


class Shelf(Record, frozen=True):
    title: Text
    picture: str
    stops: Annotated[tuple[Id, ...], msgspec.Meta(max_length=4)]


class Animal(Record, frozen=True):
    name: Text
    picture: str


class Line(Named, frozen=True, kw_only=True):
    words: Text


class _Shows(Record, frozen=True):
    name: Text
    levels: tuple[Show, ...]


class _Challenges(Record, frozen=True):
    name: Text
    levels: tuple[Challenge, ...]


class _Script(Record, frozen=True):
    signs: tuple[str, ...]
    animals: tuple[Animal, ...]
    lines: tuple[Line, ...]

    def __post_init__(self) -> None:
        require(len(self.animals) == 2 ** len(self.signs), "an animal for each set of signs")


class _Path(Record, frozen=True):
    shelves: tuple[Shelf, ...]


_SHOWS = content.load(__name__, "shows.toml", _Shows)
_CHALLENGES = content.load(__name__, "challenges.toml", _Challenges)
_SCRIPT = content.load(__name__, "script.toml", _Script)

SHOWS = levels.Track("shows", "K", _SHOWS.levels, _SHOWS.name)
CHALLENGES = levels.Track("builder", "Q", _CHALLENGES.levels, _CHALLENGES.name)
SHELVES = content.load(__name__, "path.toml", _Path).shelves
# Both tracks keep their stars in one place, so no id may be in both.
STOPS = content.by_id([*SHOWS.levels, *CHALLENGES.levels])
SIGNS, ANIMALS = _SCRIPT.signs, _SCRIPT.animals
LINES = content.by_id(_SCRIPT.lines)
