"""Two children at the real window."""

import re
import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from kit.testing.non_reader import NonReader
from kit.testing.robot import area_of, descendants, name_of, wait_until
from kit.testing.tour.admin import PIN, sign_in
from kit.testing.tour.together import fill_jar, invite
from ratna_models.games.jewel_sorter import duo_state as jar
from ratna_models.profiles.profile import Profile
from ratna_models.shell.admin_lock_model import store_pin
from ratna_models.together.days import DAYS_TOGETHER
from support.duos import dealt
from support.gem_flip import tile

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def two_children(open_store):
    store = open_store()
    store.update(Profile("ravi", "Ravi", avatar="owl"))
    store_pin(store, PIN)
    store.folder.close()


@pytest.fixture
def play(start, two_children):
    def open_for_two(game, **options):
        robot = start(**options)
        robot.app.settings.reduceMotion(True)
        invite(robot, "Ravi")
        robot.click(game)
        return robot, robot.app.games.current

    return open_for_two


def parts(robot, seat, kind):
    side = [each for each in robot.items() if each.property("hasKeys") is not None][seat]
    return [each for each in descendants(side) if name_of(each).startswith(kind)]


def way(robot, duo, seat, piece=0):
    """From that child's piece to its box."""
    box = (duo.hostSide, duo.friendSide)[seat].path.table.pieces[piece].box
    number = f"Piece {piece + 1}:"
    ends = parts(robot, seat, number)[0], parts(robot, seat, "Box")[box]
    return [area_of(each).center().toPoint() for each in ends]


def key_caps(robot, seat):
    side = [each for each in robot.items() if each.property("hasKeys") is not None][seat]
    return [x.property("text") for x in descendants(side) if x.objectName() == "keyCap"]


def test_the_boxes_of_the_child_with_the_keys_show_their_numbers(play):
    robot, _ = play("Jewel Sorter")
    assert (key_caps(robot, 0), key_caps(robot, 1)) == (["1", "2", "3"], [])
    robot.click("Ravi has the mouse")
    assert (key_caps(robot, 0), key_caps(robot, 1)) == ([], ["1", "2", "3"])


def tries(robot, profile_id=""):
    timeline = robot.app.store.progress(profile_id).history.timeline()
    return [bool(each.chosen) for entry in timeline for each in entry.record.first_tries]


def test_two_fingers_sort_for_two_children_at_the_same_instant(play):
    robot, duo = play("Jewel Sorter")
    for piece, size in enumerate(((1024, 600), (360, 640))):
        robot.resize(*size)
        ways = {seat: way(robot, duo, seat, piece) for seat in (0, 1)}
        robot.touch(press={seat: begin for seat, (begin, _) in ways.items()})
        for step in (0.5, 1):
            robot.touch(move={seat: a + (b - a) * step for seat, (a, b) in ways.items()})
            robot.next_frame()
        assert len([each for each in robot.items() if each.property("dragging")]) == 2
        robot.touch(release={seat: end for seat, (_, end) in ways.items()})
        robot.find(f"Jewels in the jar: {2 * piece + 2} of 20")
    assert tries(robot) == tries(robot, "ravi") == [True, True]

    fill_jar(duo)
    robot.find("You did it together!")
    assert {"Tickets for Asha", "Tickets for Ravi"} <= set(robot.names())
    robot.click("Play again")
    robot.find("Jewels in the jar: 0 of 20")


def test_one_has_the_keys_while_the_other_drags_with_the_mouse(play):
    robot, duo = play("Jewel Sorter")
    asha, ravi = duo.hostSide.path, duo.friendSide.path
    begin, end = way(robot, duo, 1)
    QTest.mousePress(robot.window, LEFT, pos=begin)
    QTest.mouseMove(robot.window, (begin + end) / 2)
    robot.keys(str(asha.table.pieces[0].box + 1))
    QTest.mouseMove(robot.window, end)
    QTest.mouseRelease(robot.window, LEFT, pos=end)
    _, end = way(robot, duo, 1, 1)
    robot.drag(parts(robot, 1, "Piece 2:")[0], end)
    # Ravi's mouse has taken neither the keys nor their ring.
    ring = robot.window.activeFocusItem().childItems()[-1]
    assert (ring.property("around"), ring.isVisible()) == (parts(robot, 0, "Piece 2:")[0], True)
    robot.keys(str(asha.table.pieces[1].box + 1))
    assert asha.placed == ravi.placed == [0, 1]

    robot.click("Ravi has the mouse")
    robot.keys(str(ravi.table.pieces[2].box + 1))
    assert (asha.placed, ravi.placed) == ([0, 1], [0, 1, 2])


def test_children_who_cannot_read_are_each_shown_the_way(start, two_children):
    robot = start(host=True)
    robot.app.settings.reduceMotion(True)
    robot.click("Play together")
    child = NonReader(robot)
    wait_until(lambda: child.finds("current"))
    for _ in range(4):
        child.copy()
    duo = robot.app.games.current
    assert (duo.hostSide.path.placed, duo.friendSide.path.placed) == ([0], [0])


def test_mitthu_keeps_off_the_child_whose_turn_it_is(play):
    robot, _ = play("Gem Flip", size="360x640", host=True)
    perch = wait_until(lambda: NonReader(robot).part("perch"))
    seat = robot.find("Asha's turn")
    picture = next(each for each in descendants(seat) if each.property("emoji"))
    wait_until(lambda: not area_of(perch).intersects(area_of(picture)))


def test_eva_is_played_by_turns_with_a_finger_and_the_mouse(play):
    robot, duo = play("EVA: Crystal Journey")
    robot.app.activity.rest_timer.start(0)
    for name, by_touch in (("Asha", True), ("Ravi", False)):
        first, second = dealt(duo).advice.goodSwap()
        robot.find(f"{name}'s turn")
        cells = {x.property("index"): x for x in robot.find_all(re.compile("Row .*"))}
        robot.drag(cells[first], robot.point(cells[second]), by_touch=by_touch)
    assert dealt(duo).state.attempt.moves_used == 2


def test_a_made_board_is_there_after_a_kill_and_is_put_out_with_keys(spawn, start, two_children):
    app = spawn("--lang", "en")
    for step in ("Play together", "Ravi", "Gem Flip", tile(1), "My friend's turn"):
        app.click(step)
    app.kill()

    robot = start()
    robot.app.settings.reduceMotion(True)
    robot.click("Play together")
    robot.tab_to("Go on with Ravi: Gem Flip")
    robot.keys("Return")
    robot.find("Ravi's turn")
    robot.keys("Right", "Space")
    robot.find("Tickets for Ravi")
    robot.keys("Return")
    robot.find("My friend's turn")
    assert robot.sees("Ravi's turn")


def test_a_kiosk_shows_no_names_and_forgets_both_visitors(start, two_children):
    robot = start("--kiosk")
    robot.click("Play together")
    assert not {"Asha", "Ravi"} & set(robot.names())
    robot.click("Guest")
    robot.click("Jewel Sorter")
    duo, store = robot.app.games.current, robot.app.store
    assert duo.seats[0].emoji != duo.seats[1].emoji
    robot.drag(parts(robot, 1, "Piece 1:")[0], way(robot, duo, 1)[1])
    assert (duo.jewels, duo.hostSide.path.placed, tries(robot)) == (1, [], [])
    robot.app.visit.end()
    assert (robot.app.games.current, store.progress().load(jar.SECTION)) == (None, jar.JarRound())
    while QGuiApplication.overrideCursor():
        QGuiApplication.restoreOverrideCursor()


def test_a_class_turn_waits_for_the_end_of_the_round(start, computer, tmp_path):
    pc = computer(("Asha", "1", "1 A"), ("Ravi", "2", "1 A"))
    pc.register.set_for_class("1 A", turn_minutes=5)
    ravi = pc.child("Ravi").id
    pc.quit()
    shutil.copytree(pc.path, tmp_path, dirs_exist_ok=True)
    robot = start()
    sign_in(robot, "Asha, Roll no. 1")
    robot.app.settings.reduceMotion(True)
    invite(robot, "Ravi, Roll no. 2")
    robot.click("Gem Flip")
    turn = robot.app.visit.turn
    turn.minutes.start(1)
    turn.result.setInterval(1)
    wait_until(turn.overtime.isActive)
    for step in (tile(6), "My friend's turn", tile(6)):
        robot.tap(step)
    robot.find(re.compile("Well played! Now it is the next player's turn.*"))
    assert robot.app.store.progress(ravi).load(DAYS_TOGETHER).count == 1
