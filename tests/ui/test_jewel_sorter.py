import itertools
import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint
from PySide6.QtGui import QTouchEvent

from kit.testing.robot import area_of, descendants, name_of, touch_screen, wait_until
from kit.testing.tour.admin import unlock_admin
from kit.testing.tour.jewel_sorter import boxes, jewel, part_sorted
from kit.testing.tour.words import open_on, stall
from ratna_models.games.jewel_sorter.content import CAMPAIGN
from ratna_models.games.jewel_sorter.rules.explorer import PAIR
from ratna_models.games.jewel_sorter.state import SECTION
from ratna_models.profiles.policy import Policy

TITLES = """COLOR MATCH: RED/BLUE/YELLOW
SHAPE SORT: CIRCLE/SQUARE/TRIANGLE
SIZE SORT: SMALL/MEDIUM/LARGE
COUNT THE STARS: 1 STAR/2 STARS/3 STARS
PATTERN PARADE: PLAIN/STRIPED/DOTTED
SHINE CHECK: MATTE/SHINY/GLOW
DIRECTION DASH: LEFT/UP/RIGHT
MATERIAL MATCH: GLASS/METAL/WOOD
WARM OR COOL: WARM/COOL/NEUTRAL
EDGE DETECTIVE: ROUND/POINTED/WAVY
SOUND SORT: QUIET/TAP/RING
JEWEL HABITATS: SKY/SEA/GARDEN
TEXTURE TOUCH: SMOOTH/BUMPY/SOFT
SEQUENCE STEP: FIRST/MIDDLE/LAST
MOOD MATCH: HAPPY/CALM/EXCITED
LIGHT LEVELS: DIM/BRIGHT/SPARKLE
NUMBER NEIGHBORS: ONE/TWO/THREE
NATURE SORT: LEAF/FLOWER/STONE
TRAVEL SORT: LAND/WATER/AIR
MASTER MIX: COLOR/SHAPE/SIZE""".splitlines()
ANY_JEWEL = re.compile(r"Jewel \d+: (.+), (circle|square|triangle), (small|medium|large)")


@pytest.fixture
def lesson(start):
    def open_lesson(level=1, active_ms=0):
        robot = start("--game", "jewel-sorter", size="360x640")
        state = part_sorted(level, 0)
        open_on(robot.app, SECTION, replace(state, play=replace(state.play, active_ms=active_ms)))
        robot.settle()
        return robot

    return open_lesson


def box_for(robot, item, right=True):
    name = f"Box: {ANY_JEWEL.fullmatch(name_of(item))[1]}"
    return next(box for box in boxes(robot) if (name_of(box) == name) == right)


def sort_all(robot, misses=0, by_touch=False):
    for number, item in enumerate(robot.find_all(ANY_JEWEL)):
        for right in (False, True) if number < misses else (True,):
            robot.drag(
                item, area_of(box_for(robot, item, right)).center().toPoint(), by_touch=by_touch
            )
    robot.point("Level complete!")


def all_at_home(robot):
    return all(
        item.position().isNull() for item in robot.items() if item.objectName() == "jewelBody"
    )


def test_all_twenty_levels_by_dragging(start):
    robot = start(size="360x640")
    robot.app.settings.reduceMotion(True)
    robot.click(stall("Jewel Sorter"))
    robot.click("Start Level 1 →")
    for number, line in enumerate(TITLES, 1):
        title, clues = line.split(": ")
        assert robot.sees(f"LEVEL {number} · {title}")
        assert [name_of(box) for box in boxes(robot)] == [
            f"Box: {clue}" for clue in clues.split("/")
        ]
        areas = [area_of(item) for item in robot.find_all(ANY_JEWEL)]
        assert min(area.width() for area in areas) >= 44
        for a, b in itertools.combinations([*areas, *map(area_of, boxes(robot))], 2):
            assert not a.adjusted(1, 1, -1, -1).intersects(b)

        misses = {2: 1, 3: 3, 18: 1}.get(number, 0)
        sort_all(robot, misses, by_touch=number % 2)
        assert robot.sees({0: "3 stars", 1: "2 stars", 3: "1 star"}[misses])
        assert robot.sees(re.compile(f"You sorted {len(areas)} jewels by .*"))
        assert robot.sees(f"Final streak: 15 · Mistakes: {misses}") == (number >= 17)
        assert robot.sees("All levels complete! 🎉") == (number == len(CAMPAIGN.levels))
        robot.click("Next level →" if number < len(TITLES) else "All levels")
    assert robot.sees("LEVEL 20 · MASTER MIX, Ready")


def test_the_three_outcomes_of_a_drag(lesson):
    robot = lesson(17)
    item = robot.find(jewel(0))
    for target, message, progress in (
        (QPoint(-50, 2000), "Drop the jewel inside one of the boxes.", ("0 / 15", "Mistakes: 0")),
        (
            robot.point(box_for(robot, item, False)),
            "Try again. Look carefully and use the clue evidence.",
            ("0 / 15", "Mistakes: 1"),
        ),
        (
            robot.point(box_for(robot, item)),
            "Correct! You matched the sorting rule. ✨",
            ("1 / 15", "🔥 Streak: 1"),
        ),
    ):
        robot.drag(item, target, by_touch=True)
        assert {message, *progress} <= set(robot.names())
        wait_until(lambda: all_at_home(robot))
    assert not robot.sees(jewel(0))
    robot.drag(item, QPoint(100, 300))
    assert robot.sees("Correct! You matched the sorting rule. ✨")


@pytest.mark.parametrize(
    ("setting", "glows"), [("always", [1, 1]), ("after-miss", [0, 1]), ("never", [0, 0])]
)
def test_the_jewel_follows_the_finger_and_the_boxes_answer(lesson, setting, glows):
    robot = lesson()
    robot.app.store.save_policy(Policy(glow=setting))
    item = robot.find(jewel(0))
    right, wrong = box_for(robot, item), box_for(robot, item, False)
    for glow in glows:
        target = robot.point(wrong)
        robot.touch(press={0: robot.point(item)})
        assert sum(each.objectName() == "glow" for each in descendants(right)) == glow
        robot.touch(move={0: target})
        wait_until(lambda: wrong.property("lift") > 0)
        (body,) = (each for each in descendants(item) if each.objectName() == "jewelBody")
        wait_until(
            lambda body=body, target=target: (
                (area_of(body).center().toPoint() - target).manhattanLength() <= 3
            )
        )
        robot.touch(release={0: target})
        wait_until(lambda: all_at_home(robot))


def test_a_resting_palm_and_a_second_finger_strand_nothing(lesson):
    robot = lesson()
    first, second = robot.find(jewel(0)), robot.find(jewel(1))
    starts = {1: robot.point(first), 2: robot.point(second)}
    ends = {1: robot.point(box_for(robot, first)), 2: robot.point(box_for(robot, second))}
    palm = {0: robot.point(jewel(5))}
    robot.touch(press=palm)
    robot.touch(stationary=palm, press=starts)
    robot.touch(stationary=palm, move=ends)
    robot.touch(stationary=palm, release=ends)
    robot.touch(release=palm)
    assert robot.sees("2 / 9")
    wait_until(lambda: all_at_home(robot))


def test_two_fingers_on_one_jewel_strand_nothing(lesson):
    robot = lesson()
    home, away = robot.point(jewel(0)), robot.point(boxes(robot)[0])
    robot.touch(press={0: home})
    robot.touch(move={0: away})
    robot.touch(stationary={0: away}, press={1: home})
    robot.touch(release={0: away, 1: home})
    wait_until(lambda: all_at_home(robot))


def test_a_cancelled_touch_and_a_resize_strand_nothing(lesson):
    robot = lesson()
    item = robot.find(jewel(0))
    for interrupt in (
        lambda: QCoreApplication.sendEvent(
            robot.window, QTouchEvent(QEvent.Type.TouchCancel, touch_screen())
        ),
        lambda: robot.resize(900, 700),
    ):
        robot.touch(press={0: robot.point(item)})
        robot.touch(move={0: QPoint(20, 20)})
        wait_until(lambda: not all_at_home(robot))
        interrupt()
        robot.touch(release={0: QPoint(20, 20)})
        wait_until(lambda: all_at_home(robot))
    assert {"0 / 9", "Score: 0"} <= set(robot.names())


def test_tap_tap_and_the_keyboard_sort_too(lesson):
    robot = lesson()
    item = robot.find(jewel(0))
    robot.tap(item)
    robot.tap(box_for(robot, item))
    assert robot.sees("1 / 9")
    before = robot.focused()
    robot.keys("Down", "Right", "Up", "Left", "Down")
    assert robot.focused() != before
    for turn in range(8):
        box = boxes(robot).index(box_for(robot, robot.window.activeFocusItem()))
        robot.keys(
            *([str(box + 1)] if turn % 2 else ["Space", *[["Left"], [], ["Right"]][box], "Space"])
        )
    robot.point("3 stars")
    robot.keys("Return")
    assert ANY_JEWEL.fullmatch(robot.focused())[1] in ("CIRCLE", "SQUARE", "TRIANGLE")


def test_the_timer_only_warns_and_resumes_with_the_jewels(lesson, start):
    robot = lesson(17, active_ms=20_000)
    item = robot.find(jewel(0))
    robot.drag(item, robot.point(box_for(robot, item)))
    robot.click("All levels")
    assert robot.app.games.current.paused
    left = robot.app.games.current.secondsLeft()
    robot = start("--game", "jewel-sorter")
    assert robot.sees("1 / 15")
    assert 0 < robot.app.games.current.secondsLeft() <= left <= 25

    robot = lesson(17, active_ms=44_500)
    robot.find("Time is up, but you can still finish!")
    assert robot.sees("⏱️ 0 s")
    sort_all(robot)
    assert robot.sees("Score: 38")


def test_two_profiles_unlock_apart_and_a_reset_touches_one_game(start):
    start("--profile", "Ravi")
    robot = start("--profile", "Asha", "--game", "number-magic")
    robot.keys("Space", "Esc")
    robot.click(stall("Jewel Sorter"))
    robot.click("Start Level 1 →")
    sort_all(robot)
    for step in ("All levels", "LEVEL 3 · SIZE SORT, Locked", "LEVEL 2 · SHAPE SORT, Ready"):
        robot.click(step)
    assert {"Start Level 2 →", "9 jewels", "Welcome to Shape Workshop! Sort by shape."} <= set(
        robot.names()
    )
    for step in ("Close", "Back", "Change player: Asha", "Ravi", "All levels"):
        robot.click(step)
    assert robot.sees("LEVEL 2 · SHAPE SORT, Locked")

    robot = start("--profile", "Asha", "--game", "jewel-sorter")
    assert robot.sees("Start Level 2 →")
    for step in ("Settings", "Reset this game"):
        robot.click(step)
    unlock_admin(robot)
    robot.click("Yes, reset")
    assert not robot.app.admin_lock.open
    assert robot.sees("Start Level 1 →")
    robot.click("Home")
    assert robot.sees("Number Magic: Continue")


def test_music_and_volume_are_saved(lesson, start):
    robot = lesson()
    robot.click("Music")
    robot.tab_to("Music volume")
    robot.keys("Left", "Left")
    assert (start().app.settings.music, start().app.settings.musicVolume) == (False, 40)


def test_grey_jewels_make_way_for_a_lesson_that_names_colors(lesson):
    robot = lesson(9)
    robot.app.games.current.open_puzzle(PAIR.puzzle(0, 1))
    robot.find(re.compile(r"Jewel 1: .+, (red|blue|yellow)"))


@pytest.mark.parametrize("level", [1, 3, 19])
def test_the_three_sizes_differ_plainly_whatever_the_rule(lesson, level):
    widths = {
        ANY_JEWEL.fullmatch(name_of(item))[3]: art.width()
        for item in lesson(level).find_all(ANY_JEWEL)
        for art in descendants(item)
        if art.property("silhouette")
    }
    assert 1.18 * widths["small"] < widths["medium"] < widths["large"] / 1.18
