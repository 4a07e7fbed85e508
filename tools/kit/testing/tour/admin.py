"""The admin menu, and a class."""

import itertools
import math
import re
from collections.abc import Iterator
from dataclasses import replace
from unittest.mock import patch

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication

from kit.testing import school
from kit.testing.robot import Name, Robot, wait_until
from kit.testing.tour.words import said
from ratna_models.classroom.backups.transfer import Transfer
from ratna_models.classroom.sync import stick
from ratna_models.shell.admin_model import AdminModel
from ratna_models.shell.visit_model import VisitPhase

PIN = "2468"
NAMES = (
    "Roll\tName\tFather\n1\tआशा वर्मा\tरमेश\n2\tRavi Kumar\tSuresh\n3\tलड्डू मूँछ Sharma\tदिनेश\n"
    "4\tMeenakshi Sundaram Venkataraman\tRaman\n2\tRavi Kumar\tSuresh"
)


def unlock_admin(robot: Robot) -> None:
    """With the PIN, or else the long press and the sum."""
    admin_lock = robot.app.admin_lock
    if not admin_lock.hasPin:
        point = robot.point(said("AdminLockDialog", "Press and hold"))
        robot.touch(press={0: point})
        robot.wait_gone(said("AdminLockDialog", "Press and hold"))
        robot.touch(release={0: point})
    type_digits(robot, PIN if admin_lock.hasPin else answer_to(admin_lock.sum))
    wait_until(lambda: admin_lock.open)
    robot.settle()


def answer_to(asked: str) -> str:
    return str(math.prod(map(int, asked.split(" × "))))


def type_digits(robot: Robot, digits: str) -> None:
    for name in (*digits, said("DigitEntry", "OK")):
        robot.tap(name)


def enter(robot: Robot, section: str = "") -> None:
    """From the hub, or from "Who is playing?"."""
    if robot.app.visit.phase is not VisitPhase.CHOOSING:
        robot.click(said("HubBar", "Settings"))
    robot.click(said("SettingsDialog", "Grown-ups' corner"))
    unlock_admin(robot)
    if section:
        go_to(robot, section)


def go_to(robot: Robot, section: str) -> None:
    """On a narrow window the side bar is behind a button."""
    if not robot.sees(said("SideBar", "Sync with the stick")):
        robot.click(said("AdminPage", "Menu"))
    robot.click(said("SideBar", section))


def add_class(robot: Robot, name: str, pasted: str) -> None:
    """From the page for a class list."""
    QGuiApplication.clipboard().setText(pasted)
    robot.click(said("ClassListPage", "Paste"))
    robot.fill(said("ClassListPage", "Name of the class"), name)
    model = robot.app.admin_lock.adminModel
    assert isinstance(model, AdminModel)
    robot.click(_counted("ClassListPage", "Add %n child(ren)", model.classList.chosenCount))


def sign_in(robot: Robot, child: Name) -> None:
    robot.click(child)
    robot.click(said("IsThisYou", "Yes"))


def _counted(context: str, text: str, count: int) -> str:
    return QCoreApplication.translate(context, text, "", count)


def scenes(robot: Robot) -> Iterator[str]:
    robot.click(said("HubBar", "Settings"))
    robot.click(said("SettingsDialog", "Grown-ups' corner"))
    yield "admin-lock"
    unlock_admin(robot)
    yield "admin"
    go_to(robot, "Games")
    yield "admin-games"
    go_to(robot, "This computer")
    yield "admin-computer"
    robot.click(said("ComputerSettings", "Set a PIN"))
    # The page beneath has a "1" too.
    robot.find(said("PinDialog", "New PIN"))
    type_digits(robot, "1")
    yield "new-pin"
    robot.keys("Esc")
    yield from _list_scenes(robot)
    store = robot.app.store
    store.delete(*(child.id for child in store.roster.members("3 A")))
    school.enrol(store, "3 A", count=8, weeks=2)
    yield from _class_scenes(robot)
    yield from _turn_scenes(robot)
    store.delete(*(child.id for child in store.roster.members("3 A")))
    robot.app.visit.choose(store.roster.current_id)


def _list_scenes(robot: Robot) -> Iterator[str]:
    go_to(robot, "Add a class list")
    yield "class-list"
    QGuiApplication.clipboard().setText(NAMES)
    robot.click(said("ClassListPage", "Paste"))
    yield "class-table"
    robot.click(re.compile("Roll: .*"))
    yield "class-column"
    robot.keys("Esc")
    robot.click(said("ListTableRow", "Row %1, column %2", 1, 1) + ": 1")
    yield "class-cell"
    robot.keys("Esc")
    add_class(robot, "3 A", NAMES)


def _class_scenes(robot: Robot) -> Iterator[str]:
    go_to(robot, "Set work")
    for _ in range(2):
        robot.click(said("LevelNames", "Each child's next step"))
    yield "set-work"
    robot.click(said("SetWorkPage", "Set for some children"))
    yield "some-children"
    robot.keys("Esc")
    robot.click(said("SetWorkPage", "Set for the class"))
    yield "work-set"
    go_to(robot, "This week")
    yield "week"
    go_to(robot, "Children")
    yield "children"
    robot.click("Rahul (2)")
    yield "child"
    robot.click(said("ChildActions", "Join two entries"))
    yield "other-child"
    robot.keys("Esc")
    robot.click(said("ChildActions", "Delete"))
    yield "delete-player"
    robot.keys("Esc")
    go_to(robot, "Class settings")
    yield "class-settings"
    robot.click(said("ClassPage", "Promote"))
    yield "promote"
    robot.keys("Esc")
    go_to(robot, "Stick and backups")
    with patch.object(stick, "removable_drives", return_value=[robot.app.store.folder.path]):
        go_to(robot, "Sync with the stick")
        robot.find(said("StickSync", "Nothing new came."))
    yield "synced"
    robot.click(said("AdminPage", "Close"))


def _turn_scenes(robot: Robot) -> Iterator[str]:
    robot.find(said("WhoIsPlaying", "Who is playing?"))
    yield "who-is-playing"
    robot.click(said("GroupChoice", "Class: %1", "3 A"))
    yield "choose-class"
    robot.keys("Esc")
    robot.click(re.compile("Rahul, .*"))
    yield "is-this-you"
    robot.click(said("IsThisYou", "Yes"))
    yield "at-work"
    robot.click(said("HomeButton", "Home"))
    yield "work-page"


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
    go_to(robot, "Stick and backups")
    robot.click(said("BackupsPage", "Merge a backup"))
    yield "no-folder"
    app.store.add("Asha", "7", "owl", app.store.roster.current.preferences)
    app.store.update(replace(app.store.roster.current, group="5 B"))
    app.store.save_policy(replace(app.store.policy, export_folder=str(app.store.folder.path)))
    with patch.object(Transfer, "export", return_value=(0.4 for _ in itertools.count())):
        robot.click(said("BackupsPage", "Back up everyone"))
        yield "backing-up"
        robot.keys("Esc")
    robot.click(said("BackupsPage", "Back up everyone"))
    robot.find(said("FilePicker", "Saved"))
    yield "saved"
    app.store.delete(app.store.roster.current_id)
    app.store.add("Asha", "7", "owl", app.store.roster.current.preferences)
    app.store.update(replace(app.store.roster.current, group="3 A"))
    robot.click(said("BackupsPage", "Merge a backup"))
    yield "choose-backup"
    robot.click(re.compile(r"ratna-mela-.*"))
    robot.find(said("MergePreview", "Merge"))
    yield "arrivals"
    robot.click(said("MergePreview", "Merge"))
    robot.find(said("BackupsPage", "Merged"))
    yield "backups-after-a-merge"
    robot.click(said("BackupsPage", "Undo the last merge"))
    yield "undo-merge"
    robot.keys("Esc", "Esc")
    app.visit.idle_timer.start(1)
    robot.find(said("KioskScreens", "Still playing?"))
    app.visit.countdown.stop()
    yield "still-playing"
    app.visit.end()
    yield "slideshow"
