"""Setting work, taking turns and syncing, through the real window and with every tap counted."""

import math
import re
import shutil
from contextlib import closing
from datetime import date

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QEvent, QObject, QRectF, QUrl
from PySide6.QtGui import QAccessible

from kit.testing import school
from kit.testing.robot import Robot, area_of, wait_until
from kit.testing.tour.admin import PIN, enter, sign_in, unlock_admin
from kit.testing.tour.words import stall
from ratna_mela import command_line
from ratna_mela.application import Application
from ratna_models.classroom.sync import stick as sticks
from ratna_models.games.gem_flip.content import CAMPAIGN as GEM_FLIP
from ratna_models.profiles.policy import Policy
from ratna_models.shell.admin_lock_model import store_pin
from ratna_models.storage.save_folder import SaveFolder
from support.gem_flip import tile
from support.path import PUZZLES, finish_lesson

ASHA, RAVI = "Asha, Roll no. 1", "Ravi, Roll no. 2"
WHO = "Who is playing?"


class Taps(QObject):
    """Counts what the window really receives, but for the PIN."""

    def __init__(self):
        super().__init__()
        self.taps = self.keys = 0

    def eventFilter(self, _, event):  # noqa: N802
        self.taps += event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin)
        self.keys += event.type() == QEvent.Type.KeyPress
        return False

    def unlock(self, robot):
        robot.window.installEventFilter(self)
        robot.click("Grown-ups' corner")
        robot.window.removeEventFilter(self)
        unlock_admin(robot)
        robot.window.installEventFilter(self)


@pytest.fixture
def open_class(start, computer, tmp_path):
    """Starts the app on a class of two, with this work and these settings."""

    def start_it(*steps, size="1024x600", **settings):
        pc = computer()
        pc.add_list("1 A", "Roll\tName\n1\tAsha\n2\tRavi")
        pc.register.set_for_class("1 A", **settings)
        if steps:
            pc.register.set_work("1 A", steps, [])
        pc.quit()
        shutil.copytree(pc.path, tmp_path, dirs_exist_ok=True)
        return start(size=size)

    return start_it


def win(robot):
    """Finishes the lesson on the screen, and waits for its card."""
    robot.app.settings.reduceMotion(True)
    finish_lesson(robot.app.games.current)
    wait_until(lambda: robot.app.games.current.paused)
    robot.settle()


def lesson(robot):
    return robot.app.games.current.path.step.id


def test_a_lesson_is_set_in_six_taps_and_the_child_is_in_it_after_two(open_class):
    robot, teacher, child = open_class(size="1366x768"), Taps(), Taps()
    teacher.unlock(robot)
    robot.click("Set work")
    assert robot.find("The world").property("primary")
    for step in ("Numbers", "35. Half hours", "Set for the class", "Close"):
        robot.click(step)
    assert (teacher.taps, teacher.keys) == (6, 0)
    robot.window.installEventFilter(child)
    sign_in(robot, ASHA)
    assert (robot.app.games.current.path.step.title, child.taps, child.keys) == ("Half hours", 2, 0)
    assert robot.sees("Playing now: Asha")


def test_friday_on_six_computers_takes_at_most_twenty_taps(qtbot, computer, tmp_path, monkeypatch):
    monkeypatch.setattr(sticks, "removable_drives", lambda: [tmp_path])
    computers, teacher = [computer() for _ in range(6)], Taps()
    computers[0].add_list("1 A", "\n".join(school.NAMES))
    computers[0].register.set_work("1 A", ["C"], [])
    for number, pc in enumerate(computers):
        pc.today = date.today()
        pc.store.save_policy(Policy(export_folder=str(tmp_path), computer_name=f"PC {number + 1}"))
        store_pin(pc.store, PIN)
        pc.sync(tmp_path)
        pc.turn(school.NAMES[number], missing=number < 2)
    for pc, name in zip(computers, school.NAMES[6:], strict=False):
        pc.turn(name)
        pc.quit()

    options = command_line.parse(["--lang", "en", "--mute", "--no-host", "--size", "1024x600"])
    for pc in computers:
        with closing(Application(SaveFolder(pc.path), options)) as app:
            robot = Robot(app)
            teacher.unlock(robot)
            robot.click("Sync with the stick")
            robot.find("Synced. You can take the stick out.")
            if pc is computers[-1]:
                robot.find("Finished the set work: 12 of 45")
                assert {"No turn: 33 of 45", "Moved on: 10 of 45"} <= set(robot.names())
                assert robot.sees(re.compile("From PC 1: 2 results\nFrom PC 2: .*", re.DOTALL))
                robot.click("Save PDF")
                (dialog,) = (
                    x for x in robot.window.findChildren(QObject) if x.inherits("QQuickFileDialog")
                )
                wait_until(lambda dialog=dialog: dialog.property("visible"))
                # Its name is filled in, so this is one more tap, in a window of its own.
                dialog.metaObject().invokeMethod(dialog, "accept")
                teacher.taps += 1
                robot.find("Saved")
            robot.click("Close")
    assert (teacher.taps, teacher.keys) == (20, 0)
    first_page = " ".join(PdfReader(*tmp_path.glob("*.pdf")).pages[0].extract_text().split())
    for words in (
        "No turn this week: 33",
        "Finished the set work: 12",
        "mastered): 10",
        "Counting",
    ):
        assert words in first_page
    assert "On the blackboard: Draw some dots." in first_page


def test_all_45_are_in_view_with_pictures_of_their_own_which_their_cards_show(start, tmp_path):
    robot = start(size="1366x700")
    robot.app.store.update(*school.children(45))
    robot.app.visit.askWho()
    robot.settle()
    faces = robot.find_all(re.compile(r"बच्चा \d+, .*"))
    assert all(QRectF(0, 0, 1366, 700).contains(area_of(each)) for each in faces)
    described = (QAccessible.queryAccessibleInterface(each) for each in faces)
    assert len({each.text(QAccessible.Text.Description) for each in described}) == 45
    robot.app.admin_lock.unlock(str(math.prod(map(int, robot.app.admin_lock.sum.split(" × ")))))
    cards = tmp_path / "cards.pdf"
    robot.app.admin_lock.adminModel.shownClass.saveNameCards(QUrl.fromLocalFile(cards))
    assert [len(page.images) for page in PdfReader(cards).pages] == [12, 12, 12, 9]


def test_no_signs_nobody_in_and_a_keyboard_will_do(open_class):
    robot = open_class()
    robot.click(ASHA)
    assert robot.sees("Is this you?")
    robot.click("No")
    assert robot.sees(WHO)
    robot.keys("Right", "Return", "Return")
    assert robot.sees("Change player: Ravi")


def test_the_fair_opens_only_when_the_work_is_done(open_class, start):
    robot = open_class(PUZZLES["count-5"].code, "C")
    sign_in(robot, ASHA)
    assert (lesson(robot), robot.sees("Learning path")) == ("count-5", False)
    robot.click("Home")
    assert not robot.sees(stall("Gem Flip"))
    robot.click("Play")
    win(robot)
    robot.keys("Return")
    wait_until(lambda: lesson(robot) == "count-3" and not robot.app.games.current.finished)
    robot = start()
    sign_in(robot, ASHA)
    assert lesson(robot) == "count-3"
    win(robot)
    robot.keys("Return")
    robot.click("Go to the fair")
    assert robot.sees(stall("Gem Flip"))
    robot.click("Change player: Asha")
    sign_in(robot, RAVI)
    assert lesson(robot) == "count-5"


def test_another_level_leads_back_to_the_work_and_without_free_play_to_the_next_child(open_class):
    second = GEM_FLIP.levels[1]
    robot = open_class(GEM_FLIP.puzzle_of(second).code, free_play=False)
    sign_in(robot, ASHA)
    robot.click("Play level 1")
    robot.click("Play")
    for cell in second.presses:
        robot.click(tile(cell))
    robot.click("Next level →")
    robot.click("Next player")
    sign_in(robot, ASHA)
    assert (robot.sees("Next player"), robot.sees(stall("Gem Flip"))) == (True, False)


def test_after_its_lessons_a_turn_passes_by_itself(open_class):
    robot = open_class("C", "C", "C", turn_lessons=2)
    sign_in(robot, ASHA)
    win(robot)
    assert not robot.app.visit.turn.result.isActive()
    robot.keys("Return")
    wait_until(lambda: not robot.app.games.current.finished)
    win(robot)
    robot.app.visit.turn.result.setInterval(1)
    robot.find(re.compile("Well played! Now it is the next player's turn.*"))
    sign_in(robot, ASHA)
    assert [step.done for step in robot.app.work.steps] == [True, True, False]


@pytest.mark.parametrize("pause", ["home", "overtime"])
def test_after_its_minutes_a_turn_waits_for_a_pause(open_class, pause):
    robot = open_class(turn_minutes=5)
    sign_in(robot, ASHA)
    turn = robot.app.visit.turn
    assert turn.minutes.interval() == 5 * 60_000
    robot.click(stall("Gem Flip"))
    turn.minutes.start(1)
    wait_until(turn.overtime.isActive)
    robot.click(tile(0))
    assert robot.sees("Moves: 1")
    robot.click("Home") if pause == "home" else turn.overtime.start(1)
    sign_in(robot, ASHA)
    assert (robot.sees("Gem Flip: Continue"), turn.overtime.isActive()) == (True, False)


def test_one_tap_in_the_report_gives_a_group_its_lesson(open_class):
    robot = open_class(PUZZLES["count-5"].code)
    sign_in(robot, ASHA)
    finish_lesson(robot.app.games.current, missing=True)
    robot.app.visit.end()
    enter(robot)
    robot.click("Give them this lesson: Counting")
    robot.find("They have this lesson: Counting")
    robot.click("Set work")
    assert {"Asha (1) · 0 of 1 finished", "The whole class · 1 of 2 finished"} <= set(robot.names())
    robot.click("End this work: The whole class")
    for step in ("Yes, end it", "Gem Flip", "Level 2", "Set for some children"):
        robot.click(step)
    for step in (RAVI, "Set for 1 child", "Close"):
        robot.click(step)
    sign_in(robot, ASHA)
    assert (lesson(robot), len(robot.app.work.steps)) == ("count-5", 1)
    robot.app.visit.end()
    sign_in(robot, RAVI)
    assert robot.app.games.current.level.number == 2


def test_what_is_set_for_the_class_holds_but_not_for_the_teacher(open_class):
    robot = open_class()
    enter(robot, "Class settings")
    robot.click(robot.find_all("Off")[1])
    robot.click(robot.find_all("हिन्दी")[1])
    robot.click("Close")
    sign_in(robot, ASHA)
    settings = robot.app.settings
    assert (settings.language, settings.music, robot.sees("English")) == ("hi", False, False)
    robot.click("सेटिंग")
    assert not robot.find("संगीत").isEnabled()
    robot.click("बड़ों का कोना")
    unlock_admin(robot)
    robot.click("English")
    robot.click("Close")
    assert settings.language == "hi"
