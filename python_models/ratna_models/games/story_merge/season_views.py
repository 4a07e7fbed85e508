"""The records in which QML is shown the seasons."""

from typing import NamedTuple

from ratna_models.games.story_merge.content import Token
from ratna_models.games.story_merge.content.seasons import (
    THINGS,
    VISITORS,
    SeasonGarden,
    season_of,
    tiles_of,
)
from ratna_models.games.story_merge.rules.seasons.progress import Progress


class GardenRow(NamedTuple):
    """A garden on the map."""

    id: str
    number: int
    title: str
    gift: str
    season: str
    stars: int
    open: bool


class OrderRow(NamedTuple):
    icon: str
    name: str
    wants: tuple[int, ...]
    # Where its wants begin among those of all the orders.
    first: int


class GardenView(NamedTuple):
    """All that stays the same while a garden is played."""

    number: int
    title: str
    gift: str
    story: str
    season: str
    season_name: str
    columns: int
    rows: int
    # By a tile's number: the chain, and then the things that are no plants.
    tokens: tuple[Token, ...]
    orders: tuple[OrderRow, ...]


class Advice(NamedTuple):
    """A good move, and the ideas that it shows. Both are empty once the garden is over."""

    cells: tuple[int, ...] = ()
    ideas: tuple[str, ...] = ()


def garden_view(garden: SeasonGarden) -> GardenView:
    season, orders, first = season_of(garden), [], 0
    for order in garden.orders:
        visitor = VISITORS[order.visitor]
        orders.append(OrderRow(visitor.icon, visitor.name, tiles_of(order.wants), first))
        first += len(order.wants)
    return GardenView(
        garden.number,
        garden.title,
        garden.gift,
        garden.story,
        season.id,
        season.name,
        len(garden.board[0]),
        len(garden.board),
        season.chain + THINGS,
        tuple(orders),
    )


def filled(all_wants: tuple[int, ...], still_wanted: tuple[int, ...]) -> list[int]:
    """The places of the wants that are met. Of two who want the same, the first is served first."""
    return [
        place
        for place, tile in enumerate(all_wants)
        if all_wants[place:].count(tile) > still_wanted.count(tile)
    ]


def advice(now: Progress) -> Advice:
    if (move := now.advice) is None:
        return Advice()
    return Advice(move, tuple(map(str, now.ideas_in(now.plot.step(now.position, *move)))))
