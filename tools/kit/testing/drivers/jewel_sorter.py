"""Plays Jewel Sorter."""

from typing import Any

from PySide6.QtQuick import QQuickItem

from kit.testing.drivers.child import Child, Moves, expect
from kit.testing.drivers.driver import Driver, having, named
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.jewel_sorter.rules.explorer import EXPLORER, LESSON
from ratna_models.games.jewel_sorter.rules.layout import BOXES
from ratna_models.games.jewel_sorter.rules.levels import LEVELS


def move(game: Any, rng: SeededRandom) -> None:
    if not game.underWay or game.standing["finished"]:
        game.start(game.openLevels[-2])
    game.drop(_left(game)[0], rng.below(BOXES), False)


def agrees(game: Any, items: list[QQuickItem]) -> bool:
    jewels = having(items, "nestedScale")
    placed = {jewel.property("index") for jewel in jewels if jewel.property("placed")}
    at_home = all(body.x() == body.y() == 0 for body in named(items, "jewelBody"))
    whole = len(jewels) == game.level["count"] and placed == set(game.standing["placed"])
    return not jewels or (at_home and whole)


def year(child: Child, days: int) -> Moves:
    # A code opens a lesson past the lock, which leaves gaps among the stars.
    yield from child.enter_code(LESSON.puzzle(len(LEVELS) - 1, 0))
    yield from _sort(child)
    for level in LEVELS:
        yield child.game.start(level.number)
        yield from _sort(child)
    expect(all(child.game.bestStars), "every lesson won")
    expect(child.game.shakyRules(), "mistakes to practise")
    yield from _explore(child, 1 + days // 3)
    yield from child.dailies(days, _sort)
    for maker in EXPLORER:
        yield from child.leave_half_way(
            maker, lambda game: game.drop(0, 0, False), lambda game: game.standing
        )
    # Given up for the first of the codes.
    yield child.game.start(2)
    yield child.game.drop(0, 0, True)
    for level in LEVELS:
        yield from child.enter_code(LESSON.puzzle(level.number - 1, 0))
        yield from _sort(child, careless_percent=0)
    expect(child.game.bestStars == [3] * len(LEVELS), "three stars on every lesson")


def _explore(child: Child, rounds: int) -> Moves:
    for kind in ("pair", "secret", "practice") * rounds:
        yield child.game.explore(kind)
        yield from _sort(child)
    expect(child.game.explored >= 3 * rounds, "every Explorer lesson to count")


def _sort(child: Child, careless_percent: int = 25) -> Moves:
    rng = child.rng
    while left := _left(child.game):
        jewel = rng.choice(left)
        right = child.game.jewels[jewel]["box"]
        box = rng.below(BOXES) if rng.chance(careless_percent) else right
        yield child.game.drop(jewel, box, child.game.glows(jewel, "after-miss"))
    yield child.game.putAway()


def _left(game: Any) -> list[int]:
    placed = game.standing["placed"]
    return [jewel for jewel in range(game.level["count"]) if jewel not in placed]


DRIVER = Driver(move, agrees, year)
