"""Plays Number Magic."""

from typing import Any

from PySide6.QtQuick import QQuickItem

from kit.testing.drivers.child import Child, Moves, expect
from kit.testing.drivers.driver import Driver, having
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.number_magic.rules.tricks import MAKER

_SHAPES = 5
_TRICKS_A_DAY = 3


def move(game: Any, _rng: SeededRandom) -> None:
    game.restart() if game.revealed else game.advance()


def agrees(game: Any, items: list[QQuickItem]) -> bool:
    (card,) = having(items, "instruction")
    return bool(card.property("step") == game.steps[game.stage - 1])


def year(child: Child, days: int) -> Moves:
    for _ in range(days):
        yield from _perform(child)
        yield child.game.restart()
    shapes: set[tuple[str, ...]] = set()
    others = 0
    while others < days * _TRICKS_A_DAY or len(shapes) < _SHAPES:
        yield child.game.another()
        shapes.add(tuple(step["action"] for step in child.game.steps))
        yield from _perform(child)
        others += 1
    expect(child.state.performances >= days + others, "every trick to count")
    yield from child.leave_half_way(MAKER, lambda game: game.advance(), lambda game: game.stage)


def _perform(child: Child) -> Moves:
    while not child.game.revealed:
        yield child.game.advance()


DRIVER = Driver(move, agrees, year)
