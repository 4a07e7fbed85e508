import re
from dataclasses import replace
from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QSignalSpy, QTest

from kit.testing.robot import area_of, spin, wait_until
from kit.testing.tour.eva import cell_name, open_on, swap
from ratna_models.games.eva.state import SECTION
from ratna_models.play.results import Outcome
from support.eva import WINS, at_level, board_with
from support.eva_window import both_boards, misplaced, open_eva, shown, until_settled

CRYSTALS = ["Ruby Flame", "Azure Water", "Emerald Leaf", "Golden Star", "Violet Moon", "Pink Heart"]


@pytest.fixture
def play(start):
    return partial(open_eva, start)


@both_boards
def test_winning_a_level_by_tap_tap_and_by_swipes(play, board):
    robot, game = play(at_level(1), board)
    assert {"Level 1", "SCORE 0", "MOVES 20", "⭐ 0 / 500", "Crystal Hammer, 3 left"} <= set(
        robot.names()
    )
    robot.click(re.compile(r"✨ EVA: The Crystal World is fading\.\.\..*"))
    assert not robot.sees(re.compile("✨ EVA.*"))
    for number, (first, second) in enumerate(WINS[0]["swaps"]):
        until_settled(game)
        if number == 0:
            swap(robot, game, first, second)
        elif number == 1:
            robot.tap(cell_name(first))
            robot.tap(cell_name(second))
        else:
            robot.drag(cell_name(first), robot.point(cell_name(second)), by_touch=number == 2)
    robot.find("Victory!")
    assert {"3 stars", f"Score: {game.score}", "Flowers open again in the Lost Garden!"} <= set(
        robot.names()
    )
    robot.click("Next Level")
    assert {"Level 2", "SCORE 0", "MOVES 18"} <= set(robot.names())


@both_boards
def test_losing_with_and_without_a_time_flower(play, board):
    state = at_level(19, stock=(3, 2, 1, 1, 1))
    robot, game = play(state.with_attempt(replace(state.attempt, moves_left=1)), board)
    swap(robot, game, *game.advice.anySwap())
    robot.find("Out of Moves")
    assert {f"⭐ {game.score} / 9000", f"{9000 - game.score} more to go."} <= set(robot.names())
    robot.click("🌸 Time Flower: +5 moves")
    assert robot.sees("MOVES 5")

    saved = robot.app.store.progress().load(SECTION)
    game = open_on(robot.app, saved.with_attempt(replace(saved.attempt, moves_left=0)))
    robot.find("Out of Moves")
    assert not robot.sees(re.compile("🌸.*"))
    robot.click("Try Again")
    assert {"Level 19", "SCORE 0", "MOVES 10"} <= set(robot.names())
    assert robot.app.store.progress().history.timeline()[-1].record.outcome is Outcome.LOST


@both_boards
def test_each_booster_can_be_cancelled_and_used(play, board):
    robot, game = play(at_level(19), board)
    robot.click("Nova Bomb, 1 left")
    robot.click("Cancel")
    robot.click(cell_name(0))
    assert (game.stock, game.score) == ([3, 2, 1, 2, 1], 0)
    for name, left, points, moves in (
        ("Crystal Hammer", 3, 10, 9),
        ("Lightning Wand", 2, 150, 9),
        ("Time Flower", 2, 0, 14),
        ("Rainbow Orb", 1, 110, 14),
        ("Nova Bomb", 1, 250, 14),
    ):
        before = game.score
        robot.click(f"{name}, {left} left")
        robot.click("Use" if name in ("Time Flower", "Rainbow Orb") else cell_name(27))
        until_settled(game)
        assert {f"{name}, {left - 1} left", f"MOVES {moves}"} <= set(robot.names())
        assert game.score >= before + points


@both_boards
@pytest.mark.parametrize("size", ["360x640", "1024x600"])
def test_each_cells_colour_is_where_its_touch_target_is(play, board, size):
    robot, game = play(at_level(3), board, size)
    wait_until(lambda: not misplaced(robot, game), lambda: str(misplaced(robot, game)))
    robot.app.settings.reduceMotion(True)
    game.restart()
    until_settled(game)
    assert misplaced(robot, game) == []
    assert robot.sees(f"Row 2, column 3: {CRYSTALS[game.kinds[10]]}")
    assert (
        min(min(each.width(), each.height()) for each in robot.find_all(re.compile("Row .*"))) >= 24
    )


@pytest.mark.opengl
def test_rich_lighting_changes_the_picture_and_keeps_the_colours(play):
    robot, game = play(at_level(3), "3d", gpu=True)
    robot.app.settings.reduceMotion(True)
    wait_until(lambda: not misplaced(robot, game))
    rich = robot.window.grabWindow()
    for step in ("Settings for Player", "Rich lighting in EVA", "Close"):
        robot.click(step)
    floor = area_of(robot.find(cell_name(36))).topLeft().toPoint()
    assert robot.window.grabWindow().pixel(floor) != rich.pixel(floor)


def test_a_level_by_keyboard_alone(play):
    robot, game = play(at_level(2))
    robot.keys("1", "Esc", "Space", "Esc")
    cursor = 0
    for first, second in WINS[1]["swaps"]:
        until_settled(game)
        down, across = first // 8 - cursor // 8, first % 8 - cursor % 8
        robot.keys(*["Down"] * down, *["Up"] * -down, *["Right"] * across, *["Left"] * -across)
        robot.keys("Space", "Right" if second == first + 1 else "Down")
        cursor = second
    robot.point("Next Level")
    robot.keys("Return", "M")
    assert robot.focused() == "Level 3: Garden Bloom"
    robot.keys("Left", "Return")
    assert robot.sees("Level 2")


def test_a_bad_swap_springs_back_and_shakes(play):
    robot, game = play(at_level(1))
    (board,) = (item for item in robot.items() if item.property("shakeForce") is not None)
    shakes, before = QSignalSpy(board.shakeChanged), game.kinds
    swap(robot, game, 0, 1)
    until_settled(game)
    assert (game.kinds, game.movesLeft, shakes.count() > 0) == (before, 20, True)


def test_specials_are_named(play):
    state = at_level(1)
    board = board_with((0, 1, 10), NOVA=[10], ROW=[0])
    robot, _ = play(state.with_attempt(replace(state.attempt, board=board)))
    assert {"Row 2, column 3: Ruby Flame, nova", "Row 1, column 1: Ruby Flame, row line"} <= set(
        robot.names()
    )


def test_a_cascade_ignores_swaps_freezes_under_pause_and_is_already_saved(play, start):
    robot, game = play(at_level(19))
    game.swap(*WINS[18]["swaps"][0])
    game.swap(*game.advice.anySwap())
    QTest.keyClick(robot.window, Qt.Key.Key_P)
    robot.point("Resume")
    steps = QSignalSpy(game.playback.stepBegan)
    spin(500)
    assert (steps.count(), game.playback.busy, game.movesLeft) == (0, True, 9)
    robot.click("Resume")
    wait_until(steps.count)

    saved = robot.app.store.progress().load(SECTION).attempt
    assert {f"SCORE {saved.tally.score}", "MOVES 9"} <= set(start("--game", "eva").names())


def test_restart_in_mid_cascade_shows_the_new_board(play):
    robot, game = play(at_level(19))
    swap(robot, game, *WINS[18]["swaps"][0])
    robot.click("Restart")
    until_settled(game)
    assert (game.score, game.movesLeft) == (0, 10)
    wait_until(lambda: not misplaced(robot, game))


def test_the_map_opens_only_unlocked_levels(play):
    robot, _ = play(at_level(7))
    robot.click("Pause")
    robot.click("Menu")
    assert {"🌸 The Lost Garden", "🌙 The Moon Valley"} <= set(robot.names())
    robot.click("Level 8: Starlight, locked")
    robot.click("Level 3: Garden Bloom")
    assert {"Level 3", "Ruby Flame 0 / 15"} <= set(robot.names())


def test_the_twentieth_level_tells_its_story_once_it_is_won_and_opens_book_two(play):
    robot, game = play(at_level(20))
    robot.app.settings.reduceMotion(True)
    assert sum(robot.sees(f"{name} 0 / 15") for name in CRYSTALS) == 6
    assert robot.sees("Collect crystals: 0 / 90")
    story = re.compile("✨ EVA: .*To be continued!")
    assert not robot.sees(story)
    for move in WINS[19]["swaps"]:
        game.swap(*move)
        game.playback.skip()
    robot.click(story)
    robot.find("Victory!")
    robot.click("Next Level")
    assert {"Level 21", "Mountain Path"} <= set(robot.names())


def test_a_possible_swap_shimmers_after_a_while(play):
    robot, game = play(at_level(1))
    marks = wait_until(lambda: shown(robot, "shimmer"))
    for mark in marks:
        QTest.mouseClick(
            robot.window, Qt.MouseButton.LeftButton, pos=area_of(mark).center().toPoint()
        )
    assert game.movesLeft == 19


def test_a_kill_in_mid_cascade_resumes_on_the_settled_board(spawn, open_store):
    store = open_store()
    store.progress().save(SECTION, at_level(19))
    store.folder.close()
    app = spawn("--game", "eva")
    for cell in WINS[18]["swaps"][0]:
        app.click(cell_name(cell))
    app.kill()
    settled = open_store().progress().load(SECTION).attempt
    assert (settled.moves_left, settled.tally.score > 0) == (9, True)
    open_store().folder.close()
    assert spawn("--game", "eva").sees(f"SCORE {settled.tally.score}")
