"""Each game's page of stickers, as its content/stickers.toml has it."""

from collections.abc import Collection
from functools import cache
from typing import Annotated

import msgspec

from ratna_models.core.checks import require
from ratna_models.play import content
from ratna_models.play.content import Count, Named, Record, Text
from ratna_models.play.game_entry import GameEntry


class Layer(Record, frozen=True, kw_only=True):
    """One picture of those that make a sticker: an SVG file, an emoji, or a level's board."""

    # Under the game's QML folder, without its ending.
    file: str = ""
    emoji: str = ""
    board: str = ""
    # The left, top and side of the square that it fits in, in hundredths of the sticker.
    at: tuple[int, int, int] = (0, 0, 100)

    def __post_init__(self) -> None:
        sources = (self.file, self.emoji, self.board)
        require(sum(map(bool, sources)) == 1, "one of a file, an emoji and a board")


class Sticker(Named, frozen=True, kw_only=True):
    name: Text
    # A feat, such as "pictures/kite", or a group of them, such as "pictures".
    needs: str
    count: Count = 1
    # From the back to the front.
    art: Annotated[tuple[Layer, ...], msgspec.Meta(min_length=1)]
    # For a scene, which has no outline of its own: a shape in qml/Shell/Album/cuts.
    cut: str = ""

    @property
    def place(self) -> str:
        return self.needs.partition("/")[0]

    def is_found(self, feats: Collection[str]) -> bool:
        return sum(f"{feat}/".startswith(f"{self.needs}/") for feat in feats) >= self.count


class Place(Named, frozen=True, kw_only=True):
    """A part of a game. The name of each feat that is done there begins with its id."""

    hint: Text


class Page(Record, frozen=True, kw_only=True):
    emblem: str
    color: str
    places: tuple[Place, ...]
    stickers: tuple[Sticker, ...]
    # The pictures that the game's daily stamps take in turn.
    stamps: tuple[Layer, ...] = ()

    def __post_init__(self) -> None:
        stickers = content.by_id(self.stickers).values()
        places = {place.id for place in self.places}
        require({each.place for each in stickers} == places, "a place for each sticker's feat")

    def sticker(self, sticker_id: str) -> Sticker:
        return content.by_id(self.stickers)[sticker_id]

    def hint_for(self, sticker: Sticker) -> Text:
        return next(place.hint for place in self.places if place.id == sticker.place)


@cache
def page_of(game: GameEntry) -> Page:
    # By way of the game's package, since importing its content would read every level.
    return content.load(game.package, "content/stickers.toml", Page)
