"""Mitthu and the hand."""

import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from kit.testing.non_reader import NonReader, singleton
from kit.testing.robot import area_of, wait_until
from ratna_mela.catalog import GAME_IDS
from ratna_models.play.learnt import LEARNT, Learnt
from support.gem_flip import lit, tile
from support.stillness import comes_to_rest

FIRST_SUCCESS = {"story-merge": lambda game: game.hasNews}


@pytest.fixture
def child(start):
    def arrive(*flags, calm=True, **options):
        robot = start(*flags, host=True, **options)
        robot.app.settings.reduceMotion(calm)
        robot.app.settings.useFlatBoard(True)
        return NonReader(robot)

    return arrive


def bubble(child):
    perch = child.part("perch")
    return perch.property("words") if perch else ""


def learnt(child):
    return child.robot.app.store.progress().load(LEARNT).mechanics


@pytest.mark.parametrize(
    ("game_id", "size", "lang"),
    [
        *((game, "360x640", "hi") for game in GAME_IDS),
        ("eva", "1024x600", "en"),
    ],
)
def test_following_the_hand_leads_from_the_hub_to_a_first_success(child, game_id, size, lang):
    reader = child(size=size, lang=lang)
    reader.visit_stall(GAME_IDS.index(game_id))
    app = reader.robot.app
    assert app.games.currentId == game_id
    succeeded = FIRST_SUCCESS.get(game_id, lambda game: game.finished and game.inCampaign)
    for _ in range(60):
        if succeeded(app.games.current):
            break
        reader.watch()
        reader.robot.settle()
        reader.watch()
        assert reader.part("perch"), "Mitthu found no room"
        assert list(reader.covered_controls()) == []
        reader.copy(by_touch=size == "360x640")
    assert succeeded(app.games.current)
    if game_id != "number-magic":
        # The hand leads on out of the dialog too.
        wait_until(lambda: reader.part("hand") and not app.games.current.session.clock.running)
        assert list(reader.covered_controls()) == []
        reader.copy()
        wait_until(lambda: not succeeded(app.games.current))


def test_a_demonstration_changes_nothing_blocks_nothing_and_is_not_repeated(child):
    reader = child("--game", "story-merge")
    robot, game = reader.robot, reader.robot.app.games.current
    before = game.state.attempt
    reader.watch(dawdle=False)
    assert (game.state.attempt, learnt(reader)) == (before, ())
    reader.copy()
    assert (game.score > 0, learnt(reader)) == (True, ("story-merge/merge",))

    reader = child("--game", "story-merge")
    robot = reader.robot
    assert not reader.finds("current")
    robot.keys("F1")
    robot.click("Show me")
    reader.watch(dawdle=False)


def test_what_was_learnt_on_two_computers_adds_up():
    assert LEARNT.merged(Learnt(("b", "c")), Learnt(("a", "b"))) == Learnt(("a", "b", "c"))


def test_the_hand_comes_back_by_itself_after_a_pause(child):
    reader = child("--game", "gem-flip")
    reader.copy()
    reader.copy()
    game = reader.robot.app.games.current
    wait_until(lambda: game.warmUp == 2)
    assert "gem-flip/press" in learnt(reader)
    reader.watch(dawdle=False)


def test_warm_ups_pay_nothing_record_nothing_and_end_at_level_1(start):
    robot = start("--game", "gem-flip")
    robot.app.settings.reduceMotion(True)
    robot.click("Warm-up")
    for number, presses in enumerate([(12,), (0, 24), (6, 18)], 1):
        robot.find(f"Warm-up {number} of 3")
        for cell in presses:
            robot.click(tile(cell))
        assert not lit(robot)
    robot.find("9 still lit")
    assert {"Level 1", "25 diamonds", "Moves: 0"} <= set(robot.names())
    assert not any(each.count for each in robot.app.store.progress().history.ledgers)


@pytest.mark.parametrize(("cell", "reach"), [(12, 9), (0, 4), (2, 6)])
def test_a_held_or_hovered_tile_shows_what_it_would_flip(start, cell, reach):
    robot = start("--game", "gem-flip")

    def marked():
        return sum(each.objectName() == "reach" for each in robot.items())

    point = robot.point(tile(cell))
    QTest.mouseMove(robot.window, QPoint(1, 1))
    assert marked() == 0
    robot.touch(press={0: point})
    assert marked() == reach
    robot.touch(release={0: point})
    wait_until(lambda: marked() == 0)
    QTest.mouseMove(robot.window, point)
    wait_until(lambda: marked() == reach)


def test_a_child_who_is_stuck_is_offered_help_which_is_free_but_recorded(child):
    reader = child("--game", "gem-flip")
    robot, game = reader.robot, reader.robot.app.games.current
    for cell in (0, 6, 12, 18, 24):
        game.press(cell)
    robot.click("Next level →")
    for _ in range(2 * game.par + 1):
        game.press(1)
    wait_until(lambda: bubble(reader) == "Need some help? Tap me!")
    assert game.state.attempt.hints == 0
    assert area_of(reader.part("perch")).contains(reader.watch(dawdle=False)[0])
    reader.copy()
    wait_until(lambda: bubble(reader).startswith("Tap here"))
    assert area_of(robot.find(tile(game.goodPress()))).contains(reader.watch(dawdle=False)[0])
    assert (game.diamonds, game.state.attempt.hints) == (35, 1)


def test_a_jewel_that_the_hand_showed_counts_as_hinted(child):
    reader = child("--game", "jewel-sorter")
    reader.robot.app.store.save_policy(replace(reader.robot.app.store.policy, glow="never"))
    reader.copy()
    reader.copy()
    robot, game = reader.robot, reader.robot.app.games.current
    other = next(each for each in robot.find_all(re.compile("Jewel .*: RED.*")))
    robot.click(other)
    robot.click("Box: RED")
    assert len(game.standing.placed) == 2
    assert [drop.glowed for drop in game.state.attempt.drops] == [True, False]


def test_mitthu_greets_by_name_and_is_still_when_nobody_plays(child):
    reader = child("--profile", "<b>Asha", calm=False)
    wait_until(lambda: bubble(reader) == "Hello! I am Mitthu. Come and play, <b>Asha!")
    singleton(reader.robot, "GameKit", "Host").leave()
    reader.watch(dawdle=False)
    reader.robot.app.activity.rest_timer.start(0)
    assert comes_to_rest(reader.robot)
    assert reader.part("hand")


def test_a_player_can_send_mitthu_away(child):
    reader = child("--game", "gem-flip")
    reader.watch(dawdle=False)
    for step in ("Settings for Player", "Mitthu shows me how", "Close"):
        reader.robot.click(step)
    assert not reader.finds("current")
    assert not child("--game", "eva").robot.app.tutorial.hosted
