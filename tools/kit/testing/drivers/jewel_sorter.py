"""Plays Jewel Sorter."""

from typing import Any

from PySide6.QtQuick import QQuickItem

from kit.testing.drivers.child import YEAR, Child, Moves, expect
from kit.testing.drivers.driver import Driver, having, named
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.jewel_sorter.content import CAMPAIGN
from ratna_models.games.jewel_sorter.content.path import LESSONS, STRANDS
from ratna_models.games.jewel_sorter.rules import practice
from ratna_models.games.jewel_sorter.rules.explorer import KINDS
from ratna_models.games.jewel_sorter.rules.layout import BOXES


def move(game: Any, rng: SeededRandom) -> None:
    if not game.underWay or game.finished or game.path.playing:
        game.openLevel([level.id for level in game.levels if level.open][-1])
    game.drop(_left(game)[0], rng.below(BOXES), False)


def agrees(game: Any, items: list[QQuickItem]) -> bool:
    jewels = having(items, "nestedScale")
    placed = {jewel.property("index") for jewel in jewels if jewel.property("placed")}
    if jewels and game.path.playing:
        return placed == set(game.path.placed)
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
    expect(practice.shaky(child.store.progress().history), "mistakes to practise")
    yield from _explore(child, 1 + days // 3)
    yield from _path(child, days)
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
        yield from child.enter_code(child.any_puzzle(KINDS[kind]))
        yield from _sort(child)
    yield child.game.practise()
    yield from _sort(child)
    expect(child.state.explored > 3 * rounds, "every generated lesson to count")


def _path(child: Child, days: int) -> Moves:
    """The big button once a day. In a whole year, also each lesson that it has not reached."""
    for day in range(max(days, len(STRANDS))):
        strand = list(STRANDS)[day % len(STRANDS)]
        yield from _learn(child, child.game.path.nextLesson(strand))
    for lesson in LESSONS.keys() - child.state.lessons.keys() if days >= YEAR else ():
        yield from _learn(child, lesson)
    expect(len(child.state.lessons) >= min(days // 3, len(LESSONS)), "the path to lead on")


def _learn(child: Child, lesson: str) -> Moves:
    yield child.game.path.open(lesson)
    while True:
        path = child.game.path
        path.nextRound()
        place = child.rng.choice([n for n in range(len(path.table.pieces)) if n not in path.placed])
        box = path.table.pieces[place].box
        if child.rng.chance(5):
            path.noteHelp(place)
        careless = child.rng.chance(10)
        path.drop(place, child.rng.below(len(path.table.boxes)) if careless else box)
        # A start at this yield would deal a finished lesson again.
        if child.game.finished:
            break
        yield None
    yield child.game.putAway()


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
