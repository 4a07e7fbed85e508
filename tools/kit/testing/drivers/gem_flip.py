"""Plays Gem Flip."""

from typing import Any

from PySide6.QtQuick import QQuickItem

from kit.testing.drivers.child import Child, Moves, expect
from kit.testing.drivers.driver import Driver, having
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.gem_flip.content import PICTURES
from ratna_models.games.gem_flip.rules.endless import BOARD, RUNGS
from ratna_models.games.gem_flip.rules.maker import FRAMES
from ratna_models.games.gem_flip.rules.moves import DIAMOND_LIMIT, SHOP_PACKS

# More than a run remembers of one rung.
_BOARDS_AT_THE_TOP = 13


def move(game: Any, rng: SeededRandom) -> None:
    game.advance()
    game.press(rng.below(game.size**2)) if game.moveCount < 30 else game.restart()


def agrees(game: Any, items: list[QQuickItem]) -> bool:
    # The ladder takes the board's place, and the maker has a board of its own.
    if any(page.property("view") for page in having(items, "briefed")):
        return True
    turns = [tile.property("turn") for tile in having(items, "ringed")]
    return turns == [cell in game.lit for cell in range(game.size**2)]


def year(child: Child, days: int) -> Moves:
    yield from _levels(child)
    yield from _shop(child)
    yield from _pictures(child)
    yield from _endless(child, days)
    yield from _passed_rungs(child)
    yield from _made_boards(child)
    for _ in range(1 + days // 4):
        yield from child.enter_code(child.any_puzzle(BOARD))
        yield from _fumble(child)
        yield from _solve(child)
    yield from child.leave_half_way(BOARD, lambda game: game.press(0), lambda game: game.lit)
    yield from child.dailies(days, _solve)


def _levels(child: Child) -> Moves:
    for careless in (True, False):
        for level in child.game.levels:
            yield child.game.openLevel(level.id)
            if careless:
                yield from _fumble(child)
            yield from _solve(child)
    expect(child.has_everywhere(3), "three stars on every level")


def _shop(child: Child) -> Moves:
    for pack in sorted(SHOP_PACKS, reverse=True):
        # The last one is refused.
        for _ in range((DIAMOND_LIMIT - child.game.diamonds) // pack + 1):
            yield child.game.buy(pack)
    expect(0 <= DIAMOND_LIMIT - child.game.diamonds < min(SHOP_PACKS), "a full purse")


def _endless(child: Child, days: int) -> Moves:
    yield _open_top_rung(child)
    while child.state.run.rung < len(RUNGS) - 1:
        if child.rng.chance(15):
            yield from _fumble(child)
        yield from _solve_on_the_run(child)
    while not child.game.finished:
        yield child.game.showStep()
    yield _open_top_rung(child)
    goal = child.state.run.solved + max(days, _BOARDS_AT_THE_TOP)
    for _ in range(child.state.run.solved, goal):
        yield from _solve_on_the_run(child)
    expect(child.state.run.solved >= goal, "every board to count")
    expect((child.game.size, child.game.par) == RUNGS[-1], "the top rung")


def _pictures(child: Child) -> Moves:
    for picture in PICTURES.levels:
        yield child.game.ladder.openPicture(picture.number)
        if child.rng.chance(15):
            yield from _fumble(child)
        yield from _solve(child)
    expect(len(child.state.pictures) == len(PICTURES.levels), "every picture")


def _passed_rungs(child: Child) -> Moves:
    run = child.state.run
    for number in range(1, len(RUNGS), 4):
        yield child.game.ladder.openRung(number)
        expect(child.game.rung == number, f"rung {number} again")
        yield from _solve(child)
    expect(child.state.run == run, "the run to stay where it was")


def _made_boards(child: Child) -> Moves:
    for frame in range(len(FRAMES)):
        yield child.game.maker.clear()
        yield child.game.maker.chooseFrame(frame)
        while child.game.maker.par < 3:
            yield child.game.maker.press(child.rng.below(child.game.maker.face.size**2))
        yield child.game.handOver()
        expect(child.game.lit == child.game.maker.lit, "the board that was made")
        yield from _solve(child)


def _open_top_rung(child: Child) -> object:
    return child.game.ladder.openRung(child.game.ladder.nextRung)


def _solve_on_the_run(child: Child) -> Moves:
    """A new start just after a win leads back to the board that was won, and so off the run."""
    yield from _solve(child)
    yield _open_top_rung(child)


def _fumble(child: Child) -> Moves:
    yield child.game.press(child.rng.below(child.game.size**2))
    yield child.game.restart()
    yield child.game.press(child.rng.below(child.game.size**2))
    yield child.game.askHint()
    yield child.game.undo()
    yield child.game.press(child.rng.below(child.game.size**2))


def _solve(child: Child) -> Moves:
    while not child.game.finished:
        yield child.game.press(child.game.goodPress())
    yield child.game.advance()


DRIVER = Driver(move, agrees, year)
