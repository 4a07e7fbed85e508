"""Plays Number Magic."""

from typing import Any

from PySide6.QtQuick import QQuickItem

from kit.testing.drivers.child import Child, Moves, expect
from kit.testing.drivers.driver import Driver, having
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.number_magic.rules import path
from ratna_models.games.number_magic.rules.shows.scene import Ask
from ratna_models.games.number_magic.rules.tricks import TRICK
from ratna_models.games.number_magic.views import Venue

_SHAPES = 5
_TRICKS_A_DAY = 3
_NEVER_RIGHT = 9999


def move(game: Any, rng: SeededRandom) -> None:
    if game.venue is Venue.CARD:
        game.restart() if game.finished else game.nextStage()
    elif game.finished:
        game.advance()
    else:
        _work(game, rng)


def agrees(game: Any, items: list[QQuickItem]) -> bool:
    if having(items, "nextStone"):
        return True
    if game.venue is not Venue.CARD:
        (view,) = having(items, "controlWidth")
        place = game.show.place if game.venue is Venue.SHOW else len(game.builder.links)
        return bool(view.property("moment") == f"{game.code} {place}")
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
    yield from _workshop(child, days)


def _workshop(child: Child, days: int) -> Moves:
    """Each level is begun with a slip. Then come own tricks, more than the book holds."""
    for stop in path.ORDER:
        yield child.game.openStone(stop.id)
        if child.game.venue is Venue.SHOW:
            yield child.game.show.answer(_NEVER_RIGHT)
        else:
            yield child.game.builder.lay(child.game.builder.tray[-1].name)
        yield child.game.stepBack()
        yield from _win(child)
    expect(set(child.state.stars) == {stop.id for stop in path.ORDER}, "every level's stars")
    for _ in range(1 + days // 7):
        yield child.game.openStone(path.ORDER[-1].id)
        yield child.game.builder.lay(child.rng.choice(child.game.builder.tray).name)
        yield from _win(child)
        yield child.game.openOwn(child.game.book[0].code)
        yield from _perform(child)


def _win(child: Child) -> Moves:
    while not child.game.finished:
        yield _work(child.game, child.rng)


def _work(game: Any, rng: SeededRandom) -> object:
    """One step towards the end of a show or a challenge."""
    if game.venue is Venue.SHOW:
        scene = game.show.scene
        return game.show.answer(rng.below(2) if scene.ask is Ask.YES_OR_NO else scene.wanted)
    builder = game.builder
    if builder.performable:
        return builder.declareReady()
    advice = builder.advice
    return game.stepBack() if advice < 0 else builder.lay(builder.tray[advice].name)


def _perform(child: Child) -> Moves:
    while not child.game.finished:
        yield child.game.nextStage()


DRIVER = Driver(move, agrees, year)
