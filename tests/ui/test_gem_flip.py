import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from kit.testing.robot import area_of, descendants, name_of, wait_until, words_of
from kit.testing.tour.words import stall
from ratna_models.games.gem_flip.content import CAMPAIGN
from ratna_models.games.gem_flip.rules.solver import shortest_solution
from ratna_models.play.results import Outcome
from support.gem_flip import lit, tile

RECIPES = [level.presses for level in CAMPAIGN.levels]
DIAMOND = [2, 6, 8, 10, 12, 14, 16, 18, 22]
HINT = "◆ Hint (5)"


@pytest.fixture
def robot(start):
    return start("--game", "gem-flip")


def solution(robot):
    return shortest_solution(sum(1 << cell for cell in lit(robot)))


def ringed(robot):
    def description(item):
        return QAccessible.queryAccessibleInterface(item).text(QAccessible.Text.Description)

    return [item for item in robot.find_all(re.compile("Row .*")) if description(item)]


def results(robot):
    return [each.record for each in robot.app.store.progress().history.timeline()]


def test_all_eight_levels_by_mouse(start):
    robot = start()
    robot.click(stall("Gem Flip"))
    assert lit(robot) == DIAMOND
    for level, par in enumerate([5, 6, 2, 5, 8, 4, 2, 9], 1):
        assert {f"Level {level}", "Moves: 0", f"Goal: {par} moves"} <= set(robot.names())
        for cell in solution(robot):
            robot.click(tile(cell))
        robot.find(f"You finished in {par} moves and earned +10 diamonds.")
        assert robot.sees("3 stars")
        assert (
            robot.sees("Next level →") == robot.sees("The next level is unlocked.") == (level < 8)
        )
        robot.click("Next level →" if level < 8 else "Later")
    assert {"Level 8", "105 diamonds"} <= set(robot.names())
    assert [(each.level, each.outcome) for each in results(robot)] == [
        (level, Outcome.WON) for level in range(1, 9)
    ]
    robot.click("Home")
    assert robot.sees("Gem Flip: Continue")
    assert "Levels: 8 of 48  ★ 24" in map(words_of, robot.items())


def test_two_levels_by_touch_on_a_phone(start):
    robot = start("--game", "gem-flip", size="360x640")
    for recipe in RECIPES[:2]:
        for cell in recipe:
            robot.tap(tile(cell))
        robot.tap("Later")
    assert robot.sees("Level 3")
    robot.tap("Play level 1")
    assert lit(robot) == DIAMOND


def test_a_level_by_keyboard_alone(start):
    robot = start()
    robot.keys("Return")
    assert robot.focused() == "Row 1, column 1: dark"
    robot.keys("Up", "Left", "Space", "U", "Space", "R", "H")
    assert {"Moves: 0", "20 diamonds"} <= set(robot.names())
    robot.keys("Return", *["Down", "Right", "Space"] * 4)
    robot.find("Next level →")
    assert robot.focused() == "Next level →"
    robot.keys("Return")
    assert robot.focused().startswith("Row 5, column 5")
    robot.tab_to("Play level 1")
    robot.keys("Space")
    assert lit(robot) == DIAMOND
    robot.keys("Esc")
    assert robot.focused() == "Gem Flip: Continue"


def test_hindi_is_letter_for_letter(start):
    robot = start("--game", "gem-flip", lang="hi")
    assert {
        *("GEM FLIP", "लेवल 1", "चालें: 0", "↻ फिर से शुरू", "◆ हिंट (5)", "लेवल चुनें"),
        "सारे नीले क्रिस्टल बुझाओ। एक टाइल दबाने पर उसके आसपास की टाइलें भी बदलती हैं।",
        *("एक लेवल पूरा होते ही अगला लेवल खुल जाएगा।", "डायमंड शॉप", "◆ +25 डायमंड", "◆ +100 डायमंड"),
    } <= set(robot.names())
    for row in range(1, 6):
        robot.click(re.compile(f"पंक्ति {row}, कॉलम {row}: .*"))
    robot.find("लेवल पूरा! 🎉")
    assert {"बाद में", "अगला लेवल →", "तुमने 5 चालों में सारे क्रिस्टल बुझाए और +10 डायमंड जीते।"} <= set(
        robot.names()
    )


def test_undo_and_restart(robot):
    robot.click(tile(0))
    assert lit(robot) == [0, 1, 2, 5, 8, 10, 12, 14, 16, 18, 22]
    assert robot.sees("11 still lit")
    robot.click("Undo")
    assert (lit(robot), robot.sees("Moves: 0")) == (DIAMOND, True)
    robot.click(tile(9))
    robot.click("↻ Restart")
    assert (lit(robot), robot.sees("Moves: 0")) == (DIAMOND, True)
    assert results(robot) == []
    robot.click(tile(0))
    assert [each.outcome for each in results(robot)] == [Outcome.ABANDONED]


def test_the_hint_pulses_the_first_lit_tile(robot):
    first, swells = robot.find(tile(2)), []
    first.swellChanged.connect(lambda: swells.append(first.property("swell")))
    robot.click(HINT)
    wait_until(lambda: swells and max(swells) > 1 and swells[-1] == 1)
    assert lit(robot) == DIAMOND


def test_following_the_rings_wins_at_par(robot):
    for paid in range(1, 6):
        assert ringed(robot) == []
        robot.click(HINT)
        robot.click(HINT)
        assert robot.sees(f"{25 - 5 * paid} diamonds")
        robot.click(*ringed(robot))
    robot.find("3 stars")
    assert results(robot)[0].hints == 5


def test_without_diamonds_the_hint_points_to_the_shop(robot):
    for _ in range(5):
        robot.click(HINT)
        robot.click(tile(1))
    robot.click(HINT)
    assert robot.sees(re.compile(".*Diamond Shop.*"))
    robot.click("OK")
    assert ringed(robot) == []
    robot.click("Buy 25 diamonds (demo)")
    robot.click("Buy 100 diamonds (demo)")
    robot.find("Done! You got 100 diamonds.")
    assert robot.sees("125 diamonds")


def test_a_locked_level_does_not_open(robot):
    robot.click("Level 2, locked")
    assert lit(robot) == DIAMOND


def test_two_fingers_at_once_each_count(robot):
    corners = {0: robot.point(tile(0)), 1: robot.point(tile(24))}
    robot.touch(press=corners)
    robot.touch(release=corners)
    robot.find("Moves: 2")


def test_an_unsteady_finger_presses_and_does_not_scroll(start):
    robot = start("--game", "gem-flip", size="360x640")
    begin = robot.point(tile(12))
    robot.touch(press={0: begin + QPoint(0, 24)})
    for drift in range(20, -25, -4):
        robot.touch(move={0: begin + QPoint(0, drift)})
        robot.next_frame()
    robot.touch(release={0: begin - QPoint(0, 24)})
    robot.find("Moves: 1")
    assert robot.point(tile(12)) == begin


def test_a_finger_held_from_the_hub_presses_nothing_in_the_game(start):
    robot = start()
    middle = QPoint(400, 300)
    robot.touch(press={0: QPoint(10, 300)})
    robot.keys("Return")
    robot.touch(move={0: middle})
    robot.touch(release={0: middle})
    assert robot.sees("Moves: 0")


def test_the_layout_follows_a_resize_in_mid_play(robot):
    def level_rows():
        buttons = robot.find_all(re.compile(r"Play level \d|Level \d, locked"))
        return len({area_of(button).top() for button in buttons})

    robot.click(tile(0))
    board, picker = area_of(robot.find(tile(24))), area_of(robot.find("Choose a level"))
    assert (picker.left() > board.right(), level_rows()) == (True, 2)
    robot.resize(360, 640)
    board, picker = area_of(robot.find(tile(24))), area_of(robot.find("Choose a level"))
    assert (picker.top() > board.bottom(), level_rows()) == (True, 1)
    assert board.width() == board.height()
    assert name_of(robot.find(tile(0))) == "Row 1, column 1: lit"


@pytest.mark.parametrize("size", ["360x640", "640x360", "1024x600"])
def test_board_and_buttons_fit_without_scrolling(start, size):
    robot = start("--game", "gem-flip", size=size)
    for name in (tile(24), HINT):
        assert area_of(robot.find(name)).bottom() <= robot.window.height()


def test_a_double_click_on_a_dialog_makes_no_move_under_it(robot):
    for cell in RECIPES[0]:
        robot.click(tile(cell))
    place = robot.point("Later")
    assert any(
        area_of(each).contains(place)
        for each in descendants(robot.window.contentItem())
        if name_of(each).startswith("Row")
    )
    for _ in range(2):
        QTest.mouseClick(robot.window, Qt.MouseButton.LeftButton, pos=place)
    assert {"Level 2", "Moves: 0"} <= set(robot.names())


def test_a_finger_lifted_under_a_dialog_makes_no_move(robot):
    place = robot.point(tile(0))
    robot.touch(press={0: place})
    robot.tab_to("Settings for Player")
    robot.keys("Space")
    robot.touch(release={0: place})
    robot.keys("Esc")
    assert robot.sees("Moves: 0")
