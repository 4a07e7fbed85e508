"""The admin menu, and a class."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace
from unittest.mock import patch

from PySide6.QtCore import QCoreApplication

from kit.testing import school
from kit.testing.robot import Robot, wait_until
from kit.testing.tour.words import said
from ratna_models.classroom.backups.transfer import Transfer
from ratna_models.shell.visit_model import VisitPhase

PIN = "2468"
NAMES = (
    "1\tआशा वर्मा\n2\tRavi Kumar\n3\tलड्डू मूँछ Sharma\n"
    "4\tMeenakshi Sundaram Venkataraman\n2\tRavi Kumar"
)


def unlock_admin(robot: Robot) -> None:
    """With the PIN, or else the long press and the sum."""
    admin_lock = robot.app.admin_lock
    if not admin_lock.hasPin:
        point = robot.point(said("AdminLockDialog", "Press and hold"))
        robot.touch(press={0: point})
        robot.wait_gone(said("AdminLockDialog", "Press and hold"))
        robot.touch(release={0: point})
    first, second = map(int, re.findall(r"\d+", admin_lock.sum))
    type_digits(robot, PIN if admin_lock.hasPin else str(first * second))
    wait_until(lambda: admin_lock.open)
    robot.settle()


def type_digits(robot: Robot, digits: str) -> None:
    for name in (*digits, said("DigitEntry", "OK")):
        robot.tap(name)


def enter(robot: Robot, room: str = "") -> None:
    """From the hub, or from "Who is playing?"."""
    if robot.app.visit.phase is not VisitPhase.CHOOSING:
        robot.click(said("HubBar", "Settings"))
    robot.click(said("SettingsDialog", "Grown-ups' corner"))
    unlock_admin(robot)
    if room:
        robot.click(said("AdminMenu", room))


def scenes(robot: Robot) -> Iterator[str]:
    robot.click(said("HubBar", "Settings"))
    robot.click(said("SettingsDialog", "Grown-ups' corner"))
    yield "admin-lock"
    unlock_admin(robot)
    yield "admin"
    robot.click(said("AdminMenu", "Games"))
    yield "admin-games"
    robot.keys("Esc")
    robot.click(said("AdminMenu", "This computer"))
    yield "admin-computer"
    robot.click(said("ComputerSettings", "Set a PIN"))
    # The dialog beneath has a "1" too.
    robot.find(said("PinDialog", "New PIN"))
    type_digits(robot, "1")
    yield "new-pin"
    robot.keys("Esc", "Esc")
    robot.click(said("AdminMenu", "Players"))
    robot.click(re.compile(said("ProfileRow", "Edit %1", ".*")))
    yield "manage-player"
    robot.click(said("ProfileEditor", "Reset progress"))
    yield "reset-player"
    robot.keys("Esc")
    robot.click(said("ProfileEditor", "Delete player"))
    yield "delete-player"
    robot.keys("Esc", "Esc", "Esc")
    yield from _class_scenes(robot)


def _class_scenes(robot: Robot) -> Iterator[str]:
    store = robot.app.store
    robot.click(said("AdminMenu", "Classes"))
    robot.click(said("Classes", "+ New class"))
    robot.fill(said("ClassList", "Name of the class"), "3 A")
    robot.fill(said("ClassList", "Names, one a line. Roll numbers may stand beside them."), NAMES)
    yield "class-list"
    robot.click(said("ClassList", "Check the list"))
    yield "class-preview"
    robot.click(QCoreApplication.translate("ClassList", "Add %n name(s)", "", 4))
    yield "classes"
    robot.click(said("Classes", "Delete the class %1", "3 A"))
    yield "delete-class"
    robot.keys("Esc", "Esc")
    for seed, child in enumerate(store.roster.members("3 A")):
        store.progress(child.id).put_history(school.history(seed, results=24))
    robot.click(said("AdminMenu", "Report"))
    yield "report"
    robot.click(said("Report", "Child by child"))
    yield "report-grid"
    robot.click("आशा वर्मा (1)")
    yield "report-child"
    robot.keys("Esc", "Esc")
    robot.click(said("AdminMenu", "Back up and merge"))
    yield "backups"
    robot.click(said("BackupsDialog", "Back up some"))
    yield "back-up-some"
    robot.keys("Esc", "Esc", "Esc")
    robot.find(said("WhoIsPlaying", "Who is playing?"))
    yield "who-is-playing"
    robot.click(said("GroupChoice", "Class: %1", "3 A"))
    yield "choose-class"
    robot.keys("Esc")
    store.delete(*(child.id for child in store.roster.members("3 A")))
    robot.app.visit.choose(store.roster.current_id)


def kiosk_scenes(robot: Robot) -> Iterator[str]:
    """For an app started as a kiosk, on new saves."""
    app = robot.app
    robot.find(said("PinDialog", "New PIN"))
    yield "kiosk-pin"
    type_digits(robot, PIN)
    type_digits(robot, PIN)
    robot.click(said("HubBar", "Settings"))
    robot.click(said("SettingsDialog", "Grown-ups' corner"))
    type_digits(robot, "1111")
    yield "admin-lock-pin"
    unlock_admin(robot)
    robot.click(said("AdminMenu", "Back up and merge"))
    robot.click(said("BackupsDialog", "Merge a backup"))
    yield "no-folder"
    robot.keys("Esc")
    app.store.add("Asha", "7", "owl", app.store.roster.current.preferences)
    app.store.update(replace(app.store.roster.current, group="5 B"))
    app.store.save_policy(replace(app.store.policy, export_folder=str(app.store.folder.path)))
    with patch.object(Transfer, "export", return_value=(0.4 for _ in itertools.count())):
        robot.click(said("BackupsDialog", "Back up everyone"))
        yield "backing-up"
        robot.keys("Esc")
    robot.click(said("BackupsDialog", "Back up everyone"))
    robot.find(said("FilePicker", "Saved"))
    yield "saved"
    robot.keys("Esc")
    app.store.delete(app.store.roster.current_id)
    app.store.add("Asha", "7", "owl", app.store.roster.current.preferences)
    app.store.update(replace(app.store.roster.current, group="3 A"))
    robot.click(said("BackupsDialog", "Merge a backup"))
    yield "choose-backup"
    robot.click(re.compile(r"ratna-mela-.*"))
    robot.find(said("MergePreview", "Merge"))
    yield "arrivals"
    robot.click(said("MergePreview", "Merge"))
    robot.click(said("NoticeDialog", "OK"))
    yield "backups-after-a-merge"
    robot.click(said("BackupsDialog", "Undo the last merge"))
    yield "undo-merge"
    robot.keys("Esc", "Esc", "Esc")
    app.visit.idle_timer.start(1)
    robot.find(said("KioskScreens", "Still playing?"))
    app.visit.countdown.stop()
    yield "still-playing"
    app.visit.end()
    yield "slideshow"
