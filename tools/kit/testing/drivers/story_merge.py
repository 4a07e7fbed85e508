"""Plays Story Merge."""

from itertools import combinations
from typing import Any

from PySide6.QtQuick import QQuickItem

from kit.testing.drivers.child import Child, Moves, expect
from kit.testing.drivers.driver import Driver, having, named
from kit.testing.robot import area_of
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.story_merge.content import CHAPTERS
from ratna_models.games.story_merge.content.seasons import YEAR
from ratna_models.games.story_merge.rules.garden import GRID, HOUSE
from ratna_models.games.story_merge.rules.goals import GARDEN
from ratna_models.games.story_merge.rules.seasons import progress
from ratna_models.games.story_merge.state import YARD, Trophy

# Over a whole year this takes the score to its limit.
_COMBO_A_DAY = 100
*_, _LAST_CHAPTER = CHAPTERS.values()


def move(game: Any, rng: SeededRandom) -> None:
    if game.hasNews:
        game.dismissNews()
    if not game.seasons.playing:
        _merge_any(game, rng)
    elif game.finished:
        game.advance()
    else:
        game.seasons.move(*game.seasons.advice.cells)


def agrees(game: Any, items: list[QQuickItem]) -> bool:
    faces = named(items, "tileFace")
    tiles = game.seasons.tiles if game.seasons.playing else game.tiles
    shown = [token.property("level") for token in named(items, "token")]
    # The map and Mira's own garden take the board's place.
    on_a_detour = bool(having(items, "nextStop") or having(items, "inHand"))
    return shown == ([] if on_a_detour else tiles) and all(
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
    yield from _seasons(child)


def _seasons(child: Child) -> Moves:
    """Every tenth garden is first lost. Each is then won, and its gift placed and moved."""
    expect(child.game.seasons.open, "the story to have opened the seasons")
    for garden, spot in zip(YEAR.levels, child.rng.shuffled(YARD.cells), strict=False):
        yield child.game.seasons.openGarden(garden.id)
        if garden.number % 10 == 0:
            yield from _lose(child)
        for cells in garden.win:
            yield child.game.seasons.move(*cells)
        yield child.game.yard.place(garden.id, spot)
    yield child.game.yard.place(YEAR.levels[0].id, child.game.yard.placed[1].spot)
    expect(all(each.stars == 3 for each in child.game.seasons.gardens), "every garden's stars")
    expect(len(child.game.yard.placed) == len(YEAR.levels), "every gift in its place")


def _lose(child: Child) -> Moves:
    yield child.game.seasons.takeHint()
    for _ in range(child.game.seasons.movesLeft):
        now = progress.of_play(child.state.current)
        assert now
        yield child.game.seasons.move(*child.rng.choice(list(now.plot.moves(now.position))))
        if not child.state.begun or child.game.finished:
            break
    yield child.game.restart()


def _story(child: Child) -> Moves:
    """The dialogs are left to queue up."""
    for _ in range(3):
        yield child.game.askHint()
    while len(child.game.trophiesWon) < len(Trophy) or child.game.chapter != _LAST_CHAPTER:
        yield child.game.move(*next_garden_move(child.game.tiles))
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
        yield child.game.move(*towards_goal(child.game))


def _merge_any(game: Any, rng: SeededRandom) -> object:
    tiles, pairs = game.tiles, GRID.pairs()
    return game.move(*rng.choice([(a, b) for a, b in pairs if tiles[a] == tiles[b]] or pairs))


def next_garden_move(tiles: list[int], token: int = HOUSE) -> tuple[int, int]:
    """Merges the best two equal tiles below the token, or brings them a step closer."""
    twins = [(a, b) for a, b in combinations(GRID.cells, 2) if tiles[a] == tiles[b] < token]
    first, second = min(twins, key=lambda pair: (-tiles[pair[0]], _distance(*pair)))
    return first, min(GRID.neighbours(first), key=lambda cell: _distance(cell, second))


def towards_goal(game: Any) -> tuple[int, int]:
    return next_garden_move(game.tiles, game.tokens.index(game.goal.token))


def _distance(first: int, second: int) -> int:
    (y, x), (other_y, other_x) = divmod(first, GRID.columns), divmod(second, GRID.columns)
    return abs(x - other_x) + abs(y - other_y)


DRIVER = Driver(move, agrees, year)
