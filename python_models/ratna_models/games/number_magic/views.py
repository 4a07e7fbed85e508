"""The records that QML draws: a trick's steps, and the workshop's path."""

from enum import StrEnum
from typing import NamedTuple

from ratna_models.games.number_magic.content.workshop import SHELVES, STOPS, Stop
from ratna_models.games.number_magic.rules import chains, path, tricks
from ratna_models.games.number_magic.state import State
from ratna_models.play.puzzle import CodeError, Puzzle, read_code
from ratna_models.qt.properties import expose


class Venue(StrEnum):
    """Where a play is shown."""

    CARD = "card"
    SHOW = "show"
    BUILDER = "builder"


class TrickStep(NamedTuple):
    operation: tricks.Operation
    operand: int
    # What it leaves.
    bags: int
    coins: int


class Stone(NamedTuple):
    id: str
    # A challenge has none, and goes by its number.
    title: str
    number: int
    picture: str
    stars: int
    next: bool


class ShelfRow(NamedTuple):
    title: str
    picture: str
    stones: tuple[Stone, ...]
    done: bool


class OwnTrick(NamedTuple):
    code: str
    answer: int


expose("Ratna.NumberMagic", Venue, tricks.Operation, TrickStep, Stone, ShelfRow, OwnTrick)


def steps_of(trick: tricks.Trick) -> list[TrickStep]:
    return [
        TrickStep(step.operation, step.operand, *amount)
        for step, amount in zip(trick, tricks.amounts(trick), strict=True)
    ]


def stone_of(stop: Stop, state: State) -> Stone:
    is_next = stop == path.next_to_win(state.stars)
    return Stone(
        stop.id, stop.title, stop.number, stop.picture, state.stars.get(stop.id, 0), is_next
    )


def shelves_of(state: State) -> list[ShelfRow]:
    return [
        ShelfRow(
            shelf.title,
            shelf.picture,
            tuple(stone_of(STOPS[stop], state) for stop in shelf.stops),
            all(stop in state.stars for stop in shelf.stops),
        )
        for shelf in SHELVES
    ]


def book_of(state: State) -> list[OwnTrick]:
    """The latest first."""
    puzzles = filter(None, map(own_puzzle, sorted(state.book, key=lambda code: -state.book[code])))
    return [OwnTrick(each.code, tricks.answer(chains.OWN.generate(each))) for each in puzzles]


def own_puzzle(code: str) -> Puzzle | None:
    """None for a trick of a later release, or from a save that was edited."""
    try:
        puzzle = read_code(code)
    except CodeError:
        return None
    return puzzle if chains.OWN.makes(puzzle) else None
