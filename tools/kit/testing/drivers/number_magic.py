"""Plays Number Magic."""

from typing import Any

from PySide6.QtQuick import QQuickItem

from kit.testing.drivers.child import Child, Moves, expect
from kit.testing.drivers.driver import Driver, having
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.number_magic.rules.tricks import TRICK

_SHAPES = 5
_TRICKS_A_DAY = 3


def move(game: Any, _rng: SeededRandom) -> None:
    game.restart() if game.finished else game.nextStage()


def agrees(game: Any, items: list[QQuickItem]) -> bool:
    (card,) = having(items, "instruction")
    revealed, reached = card.property("revealed"), having(items, "reached")[0].property("reached")
    return bool(revealed == game.finished and reached == min(game.stage, len(game.steps) - 1))


def year(child: Child, days: int) -> Moves:
    for _ in range(days):
        yield from _perform(child)
        yield child.game.restart()
    shapes: set[tuple[str, ...]] = set()
    others = 0
    while others < days * _TRICKS_A_DAY or len(shapes) < _SHAPES:
        yield child.game.another()
        shapes.add(tuple(step.operation for step in child.game.steps))
        yield from _perform(child)
        others += 1
    expect(child.state.performances >= days + others, "every trick to count")
    yield from child.leave_half_way(TRICK, lambda game: game.nextStage(), lambda game: game.stage)


def _perform(child: Child) -> Moves:
    while not child.game.finished:
        yield child.game.nextStage()


DRIVER = Driver(move, agrees, year)
