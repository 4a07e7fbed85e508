"""What surrounds EVA's board: its size, her face, the stars, the flights and the finale."""

import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtTest import QSignalSpy

from kit.testing.robot import area_of, wait_until
from ratna_models.games.eva.rules.boosters import Booster
from support.eva import WINS, at_level
from support.eva_window import ANY_CELL, both_boards, open_eva, shown, until_settled


def area_of_all(items):
    whole = QRectF()
    for item in items:
        whole = whole.united(area_of(item))
    return whole


def buttons(robot):
    return [item for item in robot.items() if item.inherits("QQuickAbstractButton")]


def mood(robot):
    return robot.find("EVA").property("mood")


@both_boards
def test_in_a_wide_window_the_board_fills_the_height_beside_the_hud(start, board):
    robot, _ = open_eva(start, at_level(3), board)
    for width, height in ((640, 360), (1024, 600), (1280, 800), (1366, 768)):
        robot.resize(width, height)
        cells = area_of_all(robot.find_all(ANY_CELL))
        assert cells.height() >= 0.75 * height, (width, height)
        assert QRectF(0, 0, width, height).contains(cells)
        assert area_of_all(buttons(robot)).right() <= cells.left()


def test_the_surge_tip_and_the_call_out_cover_no_button(start):
    robot, game = open_eva(start, at_level(19))
    for size in ((360, 640), (1024, 600)):
        robot.resize(*size)
        while not robot.sees(re.compile("SURGE!|Combo.*")) or not robot.sees(re.compile("Surge.*")):
            game.playback.skip()
            if game.finished or not game.movesLeft:
                game.restart()
            game.swap(*(game.advice.swapThatMakesSpecial() or game.advice.anySwap()))
            game.playback.next()
            robot.settle()
        for message in robot.find_all(re.compile("SURGE!|Combo.*|Surge.*")):
            assert not any(area_of(each).intersects(area_of(message)) for each in buttons(robot))


def test_the_meter_loses_a_star_with_the_last_move_that_could_earn_it(start):
    state = at_level(19)
    # Of its ten moves, two or fewer earn three stars.
    robot, game = open_eva(start, state.with_attempt(replace(state.attempt, moves_used=1)))
    assert robot.sees("Stars still possible: 3")
    game.boost(Booster.HAMMER, 0)
    assert robot.sees("Stars still possible: 2")


def test_evas_face_follows_the_play(start):
    state = at_level(19)
    robot, game = open_eva(start, state.with_attempt(replace(state.attempt, moves_left=1)))
    assert mood(robot) == "worried"
    game.swap(0, 1)
    assert mood(robot) == "puzzled"
    game.playback.skip()
    face = robot.find("EVA")
    game.swap(*game.advice.anySwap())
    game.playback.next()
    assert mood(robot) == "glad"
    game.playback.skip()
    assert face.property("mood") == "sad"


def test_collected_crystals_fly_to_their_goal(start):
    robot, game = open_eva(start, at_level(3))
    goal = area_of(robot.find("Ruby Flame 0 / 15"))
    for swap in WINS[2]["swaps"]:
        game.swap(*swap)
        game.playback.skip()
        if flyers := shown(robot, "goalFlyer"):
            break
    assert len(flyers) == game.goals[0].have > 0
    wait_until(lambda: not shown(robot, "goalFlyer"))
    assert all(goal.contains(area_of(flyer).center()) for flyer in flyers)


def test_unused_moves_go_off_as_fireworks_and_the_world_regains_some_colour(start):
    robot, game = open_eva(start, at_level(1))

    def colourfulness():
        corner = robot.window.grabWindow().copy(100, 580, 260, 60)
        return sum(corner.pixelColor(x, y).saturation() for x in range(260) for y in (10, 30, 50))

    game.dismissDialogue()
    grey = colourfulness()
    for swap in WINS[0]["swaps"]:
        game.playback.skip()
        game.swap(*swap)
    while not game.playback.celebrating:
        game.playback.next()
    score, moves = game.score, QSignalSpy(robot.find(re.compile("MOVES .*")).valueChanged)
    wait_until(lambda: shown(robot, "firework"))
    assert mood(robot) == "cheering"
    wait_until(lambda: robot.sees("MOVES 0"))
    until_settled(game)
    assert (game.score, moves.count() > 1) == (score, True)
    robot.click("Next Level")
    until_settled(game)
    wait_until(lambda: colourfulness() > 1.2 * grey)


def test_no_booster_is_spent_while_a_level_is_searched_for(start):
    robot, game = open_eva(start, at_level(19))
    hammer, stock = robot.find("Crystal Hammer, 3 left"), game.stock
    game.openExpedition(2)
    assert (game.searching, hammer.isEnabled()) == (True, False)
    game.boost(Booster.HAMMER, 0)
    game.boost(Booster.FLOWER, 0)
    assert game.stock == stock


@pytest.mark.parametrize("size", ["360x640", "640x360"])
def test_with_large_text_the_closing_story_is_in_view(start, size):
    robot, game = open_eva(start, at_level(5), size=size)
    robot.app.settings.setTextPercent(200)
    for swap in WINS[4]["swaps"]:
        game.swap(*swap)
        game.playback.skip()
    story, window = robot.find(re.compile("✨ EVA: .*")), area_of(robot.window.contentItem())
    wait_until(lambda: window.contains(area_of(story).center()))
    assert not robot.find("Restart").isEnabled()
