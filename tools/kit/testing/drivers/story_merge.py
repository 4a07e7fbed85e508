"""Plays Story Merge."""

from itertools import combinations
from typing import Any

from PySide6.QtQuick import QQuickItem

from kit.testing.drivers.child import Child, Moves, expect
from kit.testing.drivers.driver import Driver, named
from kit.testing.robot import area_of
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.story_merge.content import CHAPTERS
from ratna_models.games.story_merge.rules.garden import GRID, HOUSE
from ratna_models.games.story_merge.rules.goals import GARDEN
from ratna_models.games.story_merge.state import Trophy

# Over a whole year this takes the score to its limit.
_COMBO_A_DAY = 100
*_, _LAST_CHAPTER = CHAPTERS.values()


def move(game: Any, rng: SeededRandom) -> None:
    if game.hasNews:
        game.dismissNews()
    _merge_any(game, rng)


def agrees(game: Any, items: list[QQuickItem]) -> bool:
    faces = named(items, "tileFace")
    return [token.property("level") for token in named(items, "token")] == game.tiles and all(
        face.scale() == 1 and area_of(face.parentItem()).contains(area_of(face).center())
        for face in faces
    )


def year(child: Child, days: int) -> Moves:
    yield from _story(child)
    for _ in range(1 + days // 4):
        yield from _new_day(child)
    # The bot is too quick for a combo to lapse.
    while child.game.combo < days * _COMBO_A_DAY:
        yield _merge_any(child.game, child.rng)
    for goal in range(GARDEN.settings):
        yield from child.enter_code(GARDEN.puzzle(goal, child.rng.draw()))
        yield _merge_any(child.game, child.rng)
        yield child.game.askHint()
        yield child.game.restart()
        yield from _meet_goal(child)
    yield from child.leave_half_way(
        GARDEN, lambda game: _merge_any(game, child.rng), lambda game: game.tiles
    )
    yield from child.dailies(days, _meet_goal)


def _story(child: Child) -> Moves:
    """The dialogs are left to queue up."""
    for _ in range(3):
        yield child.game.askHint()
    while len(child.game.trophiesWon) < len(Trophy) or child.game.chapter != _LAST_CHAPTER:
        yield _grow(child.game, HOUSE)
    while child.game.hasNews:
        yield child.game.dismissNews()
    expect(set(child.game.trophiesWon) == set(Trophy), "every trophy")


def _new_day(child: Child) -> Moves:
    tiles = child.game.tiles
    yield child.game.restart()
    yield child.game.takeBack()
    expect(child.game.tiles == tiles, "the day taken back")
    yield child.game.restart()
    for _ in range(1 + child.rng.below(2 * _LAST_CHAPTER.merges)):
        yield _merge_any(child.game, child.rng)


def _meet_goal(child: Child) -> Moves:
    while not child.game.finished:
        yield _grow(child.game, child.game.tokens.index(child.game.goal.token))


def _merge_any(game: Any, rng: SeededRandom) -> object:
    tiles, pairs = game.tiles, GRID.pairs()
    return game.move(*rng.choice([(a, b) for a, b in pairs if tiles[a] == tiles[b]] or pairs))


def _grow(game: Any, token: int) -> object:
    """Merges the best two equal tiles below the token, or brings them a step closer."""
    tiles = game.tiles
    twins = [(a, b) for a, b in combinations(GRID.cells, 2) if tiles[a] == tiles[b] < token]
    first, second = min(twins, key=lambda pair: (-tiles[pair[0]], _distance(*pair)))
    neighbours = (cell for cell in GRID.cells if GRID.adjacent(first, cell))
    return game.move(first, min(neighbours, key=lambda cell: _distance(cell, second)))


def _distance(first: int, second: int) -> int:
    (y, x), (other_y, other_x) = divmod(first, GRID.columns), divmod(second, GRID.columns)
    return abs(x - other_x) + abs(y - other_y)


DRIVER = Driver(move, agrees, year)
