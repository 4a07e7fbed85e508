"""Plays Jewel Sorter."""

from typing import Any

from PySide6.QtQuick import QQuickItem

from kit.testing.drivers.child import Child, Moves, expect
from kit.testing.drivers.driver import Driver, having, named
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.jewel_sorter.content import CAMPAIGN
from ratna_models.games.jewel_sorter.rules.explorer import KINDS
from ratna_models.games.jewel_sorter.rules.layout import BOXES
from ratna_models.qt.properties import number_of


def move(game: Any, rng: SeededRandom) -> None:
    if not game.underWay or game.finished:
        game.openLevel([level.id for level in game.levels if level.open][-1])
    game.drop(_left(game)[0], rng.below(BOXES), False)


def agrees(game: Any, items: list[QQuickItem]) -> bool:
    jewels = having(items, "nestedScale")
    placed = {jewel.property("index") for jewel in jewels if jewel.property("placed")}
    at_home = all(body.x() == body.y() == 0 for body in named(items, "jewelBody"))
    whole = len(jewels) == game.lesson.jewel_count and placed == set(game.standing.placed)
    return not jewels or (at_home and whole)


def year(child: Child, days: int) -> Moves:
    # A code opens a lesson past the lock, which leaves gaps among the stars.
    yield from child.enter_code(CAMPAIGN.puzzle_of(CAMPAIGN.levels[-1]))
    yield from _sort(child)
    for level in CAMPAIGN.levels:
        yield child.game.openLevel(level.id)
        yield from _sort(child)
    expect(child.has_everywhere(1), "every lesson won")
    expect(child.game.shakyIdeas(), "mistakes to practise")
    yield from _explore(child, 1 + days // 3)
    yield from child.dailies(days, _sort)
    for kind in KINDS.values():
        yield from child.leave_half_way(
            kind, lambda game: game.drop(0, 0, False), lambda game: game.standing
        )
    # Given up for the first of the codes.
    yield child.game.openLevel("shape")
    yield child.game.drop(0, 0, True)
    for level in CAMPAIGN.levels:
        yield from child.enter_code(CAMPAIGN.puzzle_of(level))
        yield from _sort(child, careless_percent=0)
    expect(child.has_everywhere(3), "three stars on every lesson")


def _explore(child: Child, rounds: int) -> Moves:
    for kind in (*KINDS,) * rounds:
        yield child.game.explore(number_of(kind))
        yield from _sort(child)
    expect(child.game.explored >= 3 * rounds, "every Explorer lesson to count")


def _sort(child: Child, careless_percent: int = 25) -> Moves:
    rng = child.rng
    while left := _left(child.game):
        jewel = rng.choice(left)
        right = child.game.jewels[jewel].box
        box = rng.below(BOXES) if rng.chance(careless_percent) else right
        yield child.game.drop(jewel, box, child.game.glows(jewel, "after-miss"))
    yield child.game.putAway()


def _left(game: Any) -> list[int]:
    placed = game.standing.placed
    return [jewel for jewel in range(game.lesson.jewel_count) if jewel not in placed]


DRIVER = Driver(move, agrees, year)
