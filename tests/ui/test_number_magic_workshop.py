"""The shows and the trick builder, in the real window."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from kit.testing.drivers.driver import having
from kit.testing.non_reader import NonReader
from kit.testing.robot import area_of, name_of, wait_until
from kit.testing.tour.words import open_on
from ratna_models.games.number_magic.state import SECTION, State


@pytest.fixture
def robot(start, hand):
    robot = start("--game", "number-magic", size="360x640" if hand == "touch" else "1024x600")
    robot.app.settings.reduceMotion(True)
    return robot


@pytest.fixture(params=["touch", "keyboard"])
def hand(request):
    return request.param


@pytest.fixture
def press(robot, hand):
    def by_keyboard(name):
        robot.find(name)
        robot.tab_to(name)
        robot.keys("Space")

    return robot.tap if hand == "touch" else by_keyboard


def opened(robot, stop_id):
    game = robot.app.games.current
    game.openStone(stop_id)
    robot.settle()
    return game


def test_the_first_trick_steps_back_and_leads_to_the_workshops_first_show(robot, press):
    for name in ("START GAME", "NEXT ➜", "Step back"):
        press(name)
    assert robot.sees("Now multiply your number by 2. Then press NEXT.")
    for name in ("NEXT ➜", "NEXT ➜", "NEXT ➜", "Show the MAGIC ✨", "The workshop"):
        press(name)
    press("Animal cards: be amazed, 0 stars")
    assert robot.sees("Tiger")
    press("NEXT ➜")
    # A slip of the finger, which is taken back.
    press("No" if robot.sees("Tiger") else "Yes")
    press("Step back")
    for _ in range(4):
        press("Yes" if robot.sees("Tiger") else "No")
    assert {"This is your animal!", "✨ 🐯 ✨"} <= set(robot.names())
    press("NEXT ➜")
    press("Go on")
    assert robot.app.games.current.stone.id == "cards-why"
    assert robot.app.store.progress().load(SECTION).stars == {"cards-watch": 3}


def test_a_rehearsal_checks_the_childs_sums(robot, hand, press):
    def enter(number):
        if hand == "keyboard":
            # Wherever the arrows have been, Enter checks what was typed.
            robot.keys("Left", *str(number), "Return")
        else:
            for key in (*str(number), "Check"):
                robot.tap(robot.find_all(key)[-1])

    game = opened(robot, "dice-rehearse")
    while not game.finished:
        top = int(name_of(robot.find(re.compile("Dice tower, with .*"))).split()[3])
        if game.show.place == 0:
            enter(9)
            assert robot.sees("Not quite. Try once more.")
        enter(7 - top)
        enter(21 - top)
        press("NEXT ➜")
    robot.find("Go on")
    assert game.state.stars == {"dice-rehearse": 2}


def test_the_child_finds_a_friends_animal_by_its_signs(robot, press):
    game = opened(robot, "cards-perform")
    press("NEXT ➜")
    press("NEXT ➜")
    for _ in range(4):
        press("Yes" if robot.sees("Cow") else "No")
    press("NEXT ➜")
    press(re.compile("Dog.*"))
    assert robot.sees("Not quite. Try once more.")
    press(re.compile("Cow.*"))
    press("NEXT ➜")
    press("NEXT ➜")
    robot.find("Go on")
    assert game.state.performances == 1


def test_a_trick_is_built_performed_and_found_again_by_its_code(robot, hand, press):
    def lay(name):
        if hand == "keyboard":
            press(name)
        else:
            board = area_of(robot.find(re.compile("The secret number.*"))).center().toPoint()
            robot.drag(robot.find_all(name)[-1], board, by_touch=True)

    game = opened(robot, "open-bench")
    for name in ("Multiply by 2", "Add 3", "Divide by 2"):
        lay(name)
    assert robot.sees("That can't be shared equally.")
    press("Step back")
    for name in ("Add 6", "Divide by 2"):
        lay(name)
    assert not robot.find("It is ready").isEnabled()
    lay("Take away a bag")
    press("It is ready")
    press("Perform it")
    code = game.code
    for name in ("START GAME", "NEXT ➜", "NEXT ➜", "NEXT ➜", "Show the MAGIC ✨"):
        press(name)
    robot.find("✨ 3 ✨")
    press("The workshop")
    press(f"Code: {code}")
    assert (game.code, game.stage) == (code, 1)


def test_the_answer_waits_for_the_magicians_pause(start):
    robot = start("--game", "number-magic")
    robot.keys(*["Space"] * 4)
    robot.app.games.current.sessionChanged.connect(lambda: seen.extend(robot.names()))
    seen = []
    robot.keys("Space")
    # A press in the pause ends it, and does not begin the trick again.
    if not robot.sees("✨ 8 ✨"):
        robot.keys("Space")
    assert robot.sees("✨ 8 ✨")
    assert "Play again 🔄" in seen
    assert "✨ 8 ✨" not in seen


def test_a_child_who_only_copies_the_hand_gets_through_a_show_and_a_challenge(start):
    robot = start("--game", "number-magic", host=True, size="360x640", lang="hi")
    robot.app.settings.reduceMotion(True)
    reader, game = NonReader(robot), open_on(robot.app, SECTION, State())
    for stop_id in ("nines-perform", "five-coins"):
        opened(robot, stop_id)
        while not game.finished:
            reader.watch()
            assert list(reader.covered_controls()) == []
            reader.copy()
        wait_until(lambda: robot.sees("आगे बढ़ो"))
        robot.tap("आगे बढ़ो")
    assert set(game.state.stars) == {"nines-perform", "five-coins"}


def test_a_show_tells_its_answer_only_after_the_pause(start):
    robot = start("--game", "number-magic")
    opened(robot, "nines-watch")
    robot.keys(*["Space"] * 3)
    (view,), told = having(robot.items(), "controlWidth"), []
    view.wordsChanged.connect(lambda: told.append(view.property("words")))
    for _ in range(2):
        QTest.keyClick(robot.window, Qt.Key.Key_Space)
    assert told == ["Now for the magic words…"]
    robot.settle()
    robot.find("Your answer is 9!")


def test_a_double_tap_answers_one_card_and_is_one_slip(start):
    robot = start("--game", "number-magic", size="360x640")
    game = opened(robot, "cards-perform")
    robot.keys("Space", "Space")
    robot.slow_double_click("Yes")
    assert game.state.attempt.answers == (0, 0, 1)
    robot.keys(*["Space"] * 4)
    robot.slow_double_click(re.compile("Cow.*"))
    assert len(game.state.attempt.slips) == 1


def test_a_phone_on_its_side_shows_the_goal_and_every_control(start):
    robot = start("--game", "number-magic", size="640x360")
    for stop_id, name in (("grand-finale", re.compile("Goal.*")), ("open-bench", "It is ready")):
        opened(robot, stop_id)
        assert max(area_of(robot.find(x)).bottom() for x in (name, "Step back")) <= 360


def test_the_magician_says_what_the_bag_and_the_dices_number_are(start):
    robot = start("--game", "number-magic")
    robot.app.settings.reduceMotion(True)
    opened(robot, "three-coins")
    assert robot.sees("Your number hides in a bag. Make what the flag shows.")
    game = opened(robot, "dice-watch")
    robot.keys("Space")
    top = game.show.scene.tower.dice[0].top
    robot.keys("Space")
    assert robot.sees(f"{21 - top} dots are hidden!")
