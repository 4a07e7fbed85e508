"""The gardens of Mira's seasons. To write one, see docs/developers/games/story-merge.md."""

from functools import cache
from typing import Annotated

import msgspec

from ratna_models.core.checks import require
from ratna_models.core.grid import Grid
from ratna_models.games.story_merge.content import Token
from ratna_models.games.story_merge.rules.seasons.plot import PLANTS, WEED, Move, Plot
from ratna_models.play import content
from ratna_models.play.content import Count, Id, Named, Record, Text
from ratna_models.play.levels import Level, Track

# The sign for each tile: the six plants, a stone, a weed and a watering can.
_SIGNS = "012345#wc"
_Tiles = Annotated[str, msgspec.Meta(pattern=f"^[{_SIGNS}]+$")]


class Visitor(Named, frozen=True, kw_only=True):
    icon: str
    name: Text


class Cast(Record, frozen=True):
    title: Text
    things: tuple[Token, ...]
    visitors: tuple[Visitor, ...]


_CAST = content.load(__name__, "cast.toml", Cast)
# The tiles that are no plants, in the order of their numbers.
THINGS = _CAST.things
VISITORS = content.by_id(_CAST.visitors)


def tiles_of(signs: str) -> tuple[int, ...]:
    return tuple(map(_SIGNS.index, signs))


class Order(Record, frozen=True):
    visitor: Id
    wants: Annotated[str, msgspec.Meta(pattern="^[1-5w]{1,3}$")]

    def __post_init__(self) -> None:
        require(self.visitor in VISITORS, "a visitor that is in cast.toml")


class SeasonGarden(Level, frozen=True, kw_only=True):
    """Its title names its gift."""

    gift: str
    story: Text
    board: tuple[_Tiles, ...]
    orders: Annotated[tuple[Order, ...], msgspec.Meta(min_length=1, max_length=3)]
    refills: Annotated[str, msgspec.Meta(pattern="^[0-4c]+$")]
    moves: Count
    # The shortest that the search found. Hints follow it, and stars are measured from it.
    win: tuple[Move, ...]
    # It brings in an idea, and has moves to spare.
    teaching: bool = False

    def __post_init__(self) -> None:
        require(len(set(map(len, self.board))) == 1, "rows of one length")
        plot = plot_of(self)
        given = {*plot.tiles, *plot.refills} - {WEED}
        require(given.isdisjoint(plot.wanted), "orders only for what must be grown")
        require(plot.wanted.count(WEED) <= plot.tiles.count(WEED), "every weed that is ordered")


class Season(Named, frozen=True, kw_only=True):
    name: Text
    chain: tuple[Token, ...]

    def __post_init__(self) -> None:
        require(len(self.chain) == len(PLANTS), "a token for each stage of growth")


class SeasonFile(Record, frozen=True):
    season: Season
    levels: tuple[SeasonGarden, ...]


@cache
def plot_of(garden: SeasonGarden) -> Plot:
    return Plot(
        Grid(len(garden.board[0]), len(garden.board)),
        tiles_of("".join(garden.board)),
        tiles_of("".join(order.wants for order in garden.orders)),
        tiles_of(garden.refills),
        garden.moves,
    )


SEASONS = [
    content.load(__name__, f"{name}.toml", SeasonFile)
    for name in ("spring", "summer", "monsoon", "winter")
]
YEAR = Track("seasons", "Y", [garden for each in SEASONS for garden in each.levels], _CAST.title)


def season_of(garden: SeasonGarden) -> Season:
    return next(each.season for each in SEASONS if garden.number <= each.levels[-1].number)
