"""A teacher's week, from the class list to the report."""

import csv
import re
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QGuiApplication

from kit.testing.robot import Robot, wait_until
from kit.testing.tour import admin
from kit.testing.tour.admin import PIN, enter
from kit.testing.tour.jewel_sorter import boxes, jewel
from ratna_mela import command_line
from ratna_mela.application import Application
from ratna_mela.catalog import syllabus
from ratna_models.classroom.reports.spreadsheet import as_text
from ratna_models.profiles.policy import Policy
from ratna_models.shell.admin_lock_model import store_pin
from ratna_models.storage.save_folder import SaveFolder
from support.process import run

LIST = "Roll\tName\r\n1\t आशा \r\n\r\n2\t=1+1\r\n3\t<b>Asha</b>\r\n"
SIZE_LESSON = f"Jewel Sorter 3: SIZE SORT · {syllabus().topics['size'].code}"


def add_class(robot):
    enter(robot, "Add a class list")
    admin.add_class(robot, "3 A", LIST)
    robot.click("Close")


def play(robot, child, idea, mistakes):
    """`mistakes` maps a clue to the box in which its jewels first go."""
    admin.sign_in(robot, child)
    robot.app.settings.reduceMotion(True)
    robot.click("Today's Mela")
    robot.click("Puzzle code")
    robot.fill("Code", syllabus().topics[idea].code)
    robot.keys("Return")
    game = robot.app.games.current
    for index, each in enumerate(game.jewels):
        wrong = (
            [list(syllabus().topics[idea].clues).index(mistakes[each.clue])]
            if each.clue in mistakes
            else []
        )
        for box in (*wrong, each.box):
            robot.drag(jewel(index), robot.point(boxes(robot)[box]))
    robot.find("Level complete!")
    robot.app.visit.end()


def test_three_computers_add_up_to_one_report(start, tmp_path, tmp_path_factory):
    stick = tmp_path_factory.mktemp("stick")
    plays = [
        [("आशा, Roll no. 1", "size", {"large": "medium"})],
        [("=1+1, Roll no. 2", "color", {}), ("आशा, Roll no. 1", "color", {})],
        [("<b>Asha</b>, Roll no. 3", "direction", {"left": "right", "right": "left"})],
    ]
    for number, lessons in enumerate(plays):
        folder = tmp_path_factory.mktemp("computer") if number else tmp_path
        options = command_line.parse(["--lang", "en", "--mute", "--no-host", "--size", "800x600"])
        with closing(Application(SaveFolder(folder), options)) as app:
            store_pin(app.store, PIN)
            robot = Robot(app)
            add_class(robot)
            for lesson in lessons:
                play(robot, *lesson)
        assert run("export", stick / f"{number}.ratna", "--data-dir", folder).returncode == 0

    assert run("import", stick / "1.ratna", "--data-dir", tmp_path).returncode == 0
    robot = start("--kiosk")
    refused = run("import", stick / "2.ratna", "--data-dir", tmp_path)
    assert (refused.returncode, "the app is open" in refused.stderr) == (1, True)
    enter(robot, "This computer")
    robot.fill("Folder for reports and backups", str(stick))
    robot.click("Stick and backups")
    for file, counts in (("2", (0, 0, 3)), ("1", (0, 3, 0))):
        robot.click("Merge a backup")
        robot.click(f"{file}.ratna")
        assert robot.sees(
            "New: {} · Already here: {} · Same name and roll number: {}".format(*counts)
        )
        robot.click("Merge")
        robot.click("OK")
    robot.click("This week")
    robot.find(SIZE_LESSON)
    assert {SIZE_LESSON, "आशा (1)", "<b>Asha</b> (3)"} <= set(robot.names())
    for step in ("Save CSV", "OK", "Save PDF", "OK", "आशा (1)"):
        robot.click(step)
    assert robot.sees("Put LARGE in the MEDIUM box, 3 times")

    (table,) = stick.glob("*.csv")
    rows = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
    assert [(row["Name"], row["Needs help with"], row["Mixes up"]) for row in rows] == [
        ("आशा", "Size", "Put LARGE in the MEDIUM box, 3 times"),
        ("'=1+1", "", ""),
        (
            "<b>Asha</b>",
            "Direction",
            "Put LEFT in the RIGHT box, 3 times; Put RIGHT in the LEFT box, 3 times",
        ),
    ]
    assert [(r["Color: % right"], r["Color: tries"], r["Size: % right"]) for r in rows] == [
        *(("100", "9", "66"), ("100", "9", ""), ("", "0", ""))
    ]
    assert [row["Date last played"] for row in rows] == [date.today().isoformat()] * 3
    assert run("report", stick / "again.CSV", "--data-dir", tmp_path).returncode == 0
    assert (stick / "again.CSV").read_bytes() == table.read_bytes()
    printed = " ".join(
        " ".join(p.extract_text() for p in PdfReader(*stick.glob("*.pdf")).pages).split()
    )
    assert all(words in printed for words in ("<b>Asha</b>", "=1+1", "66", "side by side"))


def test_a_class_says_who_is_playing_at_the_start_and_after_idleness(start):
    robot = start()
    add_class(robot)
    robot = start("--game", "gem-flip")
    robot.keys("Esc")
    assert robot.app.games.current is None
    robot.keys("3", "Return", "Return")
    assert robot.sees("Settings for <b>Asha</b>")
    assert robot.app.settings.sortingGlow == "after-miss"
    robot.app.visit.countdown.setInterval(1)
    robot.app.visit.idle_timer.start(1)
    robot.find("Who is playing?")
    enter(robot, "Class settings")
    for step in ("Delete the class", "Yes, delete", "Close"):
        robot.click(step)
    assert robot.sees("Settings for Player")


def test_a_glow_and_a_few_tries_prove_nothing(start):
    robot = start()
    add_class(robot)
    robot.app.store.save_policy(Policy(class_glow="always"))
    play(robot, "आशा, Roll no. 1", "size", {"large": "medium"})
    enter(robot)
    assert robot.sees("There are too few first tries without a hint to tell.")


def test_a_report_of_nobody_is_refused_before_a_file_is_asked_for(start):
    robot = start()
    enter(robot, "This week")
    robot.click("Save PDF")
    robot.find("There are no players to put in it.")


def test_outside_a_kiosk_a_file_dialog_asks_where(start, tmp_path):
    robot = start("--profile", "Asha")
    robot.app.store.save_policy(Policy(export_folder=str(tmp_path)))
    enter(robot, "Stick and backups")
    robot.click("Back up everyone")
    (dialog,) = (
        each for each in robot.window.findChildren(object) if each.inherits("QQuickFileDialog")
    )
    wait_until(lambda: dialog.property("visible"))
    dialog.metaObject().invokeMethod(dialog, "accept")
    robot.find("Saved")
    assert len(list(tmp_path.glob("*.ratna"))) == 1
    assert Path(robot.app.store.settings.last_folder) == tmp_path
    robot.click("OK")
    robot.click("Merge a backup")
    wait_until(lambda: sum(window.isVisible() for window in QGuiApplication.allWindows()) == 2)
    robot.app.admin_lock.lock()
    wait_until(lambda: sum(window.isVisible() for window in QGuiApplication.allWindows()) == 1)


@pytest.mark.parametrize(
    "typed", ["=1+1", "+91", "-Asha", "@x", "007", "1/2", "3-4", "TRUE", "May 5"]
)
def test_what_a_spreadsheet_would_change_is_guarded(typed):
    assert as_text(typed) == f"'{typed}"
    assert [as_text(plain) for plain in ("आशा", "12", "Maya")] == ["आशा", "12", "Maya"]


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        (["import", "none.ratna"], 1, "no such file"),
        (["import", __file__], 1, "not a Ratna Mela backup"),
        (["export", "no/folder/x.ratna"], 1, "folder is missing"),
        (["report", "x.doc"], 2, "neither .pdf nor .csv"),
        (["report", "x.pdf", "--class", "9 Z"], 2, "'9 Z' is none of"),
    ],
)
def test_a_command_that_fails_says_why_in_one_line(open_store, tmp_path, command, status, cause):
    open_store().folder.close()
    ran = run(*command, "--data-dir", tmp_path, DISPLAY=None)
    (line,) = ran.stderr.splitlines()
    assert (ran.returncode, cause in line) == (status, True)


def test_each_child_gets_the_code_and_keeps_their_own_language(start):
    add_class(start())
    robot = start("--code", syllabus().topics["size"].code, lang=None)
    for child, press, heading in (
        ("आशा, Roll no. 1", None, "LEVEL 3 .*"),
        ("=1+1, रोल नंबर 2", "हिन्दी", "लेवल 3 .*"),
        ("आशा, रोल नंबर 1", None, "LEVEL 3 .*"),
    ):
        if press:
            robot.click(press)
        admin.sign_in(robot, child)
        assert robot.sees(re.compile(heading))
        robot.app.visit.end()
