"""Jewel Sorter's learning path, through the real window."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from kit.testing.non_reader import NonReader
from kit.testing.robot import area_of, name_of, wait_until
from kit.testing.tour.jewel_sorter import path_boxes, piece
from kit.testing.tour.words import said
from ratna_models.games.jewel_sorter.content.path import LESSONS, STRANDS
from ratna_models.games.jewel_sorter.rules.path.deal import NO_BOX
from support.path import PUZZLES


def one_of_each_kind(strands):
    found = {}
    for lesson in (each for strand in strands for each in STRANDS[strand].levels):
        variant = (getattr(lesson.task, field, None) for field in ("secret", "rule", "part"))
        found.setdefault((type(lesson.task), *variant), lesson)
    return list(found.values())


@pytest.fixture
def lesson(start):
    def open_lesson(lesson_id, **options):
        robot = start("--code", PUZZLES[lesson_id].code, size="360x640", **options)
        robot.app.settings.reduceMotion(True)
        robot.find(piece(0))
        return robot, robot.app.games.current.path

    return open_lesson


def by_touch(robot, moves):
    pieces, boxes = robot.find_all(piece_of_any_number()), path_boxes(robot)
    for place, box in moves:
        begin, end = (area_of(each).center().toPoint() for each in (pieces[place], boxes[box]))
        robot.touch(press={0: begin})
        for step in (0.5, 1):
            robot.touch(move={0: begin + (end - begin) * step})
        robot.touch(release={0: end})
        robot.app.activity.input_filter.double_taps.forget()


def by_keys(robot, moves):
    for place, box in moves:
        for _ in range(len(robot.app.games.current.path.table.pieces)):
            if not piece(place).fullmatch(robot.focused()):
                QTest.keyClick(robot.window, Qt.Key.Key_Right)
        assert piece(place).fullmatch(robot.focused())
        if place % 2:
            keys = [Qt.Key(Qt.Key.Key_1 + box)]
        else:
            keys = [Qt.Key.Key_Space, Qt.Key.Key_Left, *[Qt.Key.Key_Right] * box, Qt.Key.Key_Return]
        for key in keys:
            QTest.keyClick(robot.window, key)


def piece_of_any_number():
    return re.compile(piece(0).pattern.replace("1", r"\d"))


def right_moves(path):
    return [(n, each.box) for n, each in enumerate(path.table.pieces) if each.box != NO_BOX]


def miss(robot, path, place):
    by_touch(robot, [(place, path.table.pieces[place].box - 1)])


@pytest.mark.parametrize("hand", [by_touch, by_keys])
@pytest.mark.parametrize(("lang", "words"), [("en", "english"), ("hi", "hindi")])
def test_one_of_each_kind_of_lesson_is_finished(lesson, hand, lang, words):
    robot, path = lesson("count-3", lang=lang)
    game = robot.app.games.current
    for each in one_of_each_kind(["world", "numbers", words]):
        path.open(each.id)
        while not game.finished:
            path.nextRound()
            robot.settle()
            hand(robot, right_moves(path))
            assert path.roundIsOver, each.id
        assert (path.stars, game.state.lessons[each.id].passes) == (3, 1), each.id
        robot.click(said("PathResultCard", "Next lesson"))


def test_a_child_who_only_copies_the_hand_goes_from_one_lesson_to_the_next(start):
    robot = start("--game", "jewel-sorter", size="360x640", host=True)
    robot.app.settings.reduceMotion(True)
    child, game = NonReader(robot), robot.app.games.current
    robot.click("Learning path")
    child.copy()
    child.copy()
    assert (game.path.answered, game.state.attempt.helped) == (1, (0,))
    while not game.finished:
        for move in right_moves(game.path):
            game.path.drop(*move)
        wait_until(lambda: game.finished or not game.path.roundIsOver)
    robot.find("You knew them all!")
    robot.click("Next lesson")
    assert game.path.step.number == 5


def test_a_miss_is_counted_out_and_a_second_brings_the_hand(lesson):
    robot, path = lesson("count-5")
    count = len(path.table.pieces[1].face.marks)
    miss(robot, path, 1)
    robot.find("Let's count them. " + ", ".join(map(str, range(1, count + 1))))
    assert sum(item.objectName() == "tally" for item in robot.items()) == count
    assert not NonReader(robot).part("hand")
    miss(robot, path, 1)
    begin, end = NonReader(robot).watch(dawdle=False)
    assert area_of(robot.find(piece(1))).contains(begin)
    assert area_of(path_boxes(robot)[path.table.pieces[1].box]).contains(end)
    NonReader(robot).copy()
    assert (path.placed, robot.app.games.current.state.attempt.helped) == ([1], ())


def test_a_bundle_is_opened_as_it_is_counted(lesson):
    robot, path = lesson("tens")
    miss(robot, path, 0)
    wait_until(lambda: any("ten-open" in str(item.property("source")) for item in robot.items()))


def test_the_boxes_gulp_cheer_and_wonder(lesson):
    robot, path = lesson("count-5")
    box = path_boxes(robot)[path.table.pieces[0].box]
    miss(robot, path, 0)
    assert path_boxes(robot)[path.table.pieces[0].box - 1].property("mood") == "puzzled"
    by_touch(robot, right_moves(path)[:1])
    assert box.property("mood") == "gulp"
    wait_until(lambda: box.property("mood") == "cheer")


def test_the_path_is_open_and_keeps_a_lesson_that_was_left(lesson, start):
    robot, path = lesson("half-hours")
    by_touch(robot, right_moves(path)[:1])
    left = [name_of(each) for each in robot.find_all(piece_of_any_number())]
    robot = start("--game", "jewel-sorter", size="360x640")
    assert [name_of(each) for each in robot.find_all(piece_of_any_number())] == left
    for step in ("Learning path", "Hindi letters and words", "Numbers"):
        robot.click(step)
    assert sum(each.isEnabled() for each in robot.find_all(re.compile("Lesson .*"))) == 35
    robot.tab_to(f"Lesson 1: {LESSONS['count-3'].title}")
    robot.keys(*["Down"] * 12, "Return")
    assert [name_of(each) for each in robot.find_all(piece_of_any_number())] == left


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_with_large_text_every_piece_and_box_is_in_view(lesson, size):
    robot, _ = lesson("compare-10")
    robot.app.settings.setTextPercent(200)
    robot.resize(*size)
    window = area_of(robot.window.contentItem())
    for item in (*robot.find_all(piece_of_any_number()), *path_boxes(robot)):
        assert (window.contains(area_of(item)), item.height() >= 44) == (True, True)


def test_leaving_the_map_as_it_changes_size_leaves_no_call_behind(start):
    robot = start("--game", "jewel-sorter")
    robot.click("Learning path")
    road = wait_until(lambda: next((x for x in robot.items() if x.property("bend")), None))
    road.setHeight(road.height() - 1)
    robot.app.games.leave()
    robot.find("Today's Mela")
