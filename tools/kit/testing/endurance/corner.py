"""The grown-ups' corner, fenced in so that the monkey can be let loose there.

It is a kiosk's, which has no file dialog and can't be closed by a key.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from unittest.mock import patch

from PySide6.QtGui import QGuiApplication

from kit.testing import school
from kit.testing.endurance.bouts import Bout
from kit.testing.robot import Robot, wait_until
from kit.testing.tour import admin
from kit.testing.tour.words import said
from ratna_mela.application import Application
from ratna_mela.command_line import Options
from ratna_models.classroom.sync import stick
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.profiles.policy import Policy
from ratna_models.shell import admin_model
from ratna_models.shell.admin_lock_model import store_pin
from ratna_models.storage.save_folder import SaveFolder

_CLASS = "2 A"
_PAGES = (
    *("This week", "Set work", "Children", "Playing time", "Class settings"),
    *("Add a class list", "Stick and backups", "Games", "This computer"),
)


@contextmanager
def opened(folder: Path, rng: SeededRandom) -> Iterator[Application]:
    exports, drive = folder / "exports", folder / "stick"
    for each in (exports, drive / stick.FOLDER):
        each.mkdir(parents=True)
    (exports / "class.csv").write_text(admin.NAMES, encoding="utf-8")
    options = Options(kiosk=True, lang="en", seed=rng.draw(), mute=True)
    with closing(Application(SaveFolder(folder / "saves"), options)) as app:
        store, save_policy = app.store, app.store.save_policy
        store_pin(store, admin.PIN)
        pin = store.policy.pin

        def save_fenced(policy: Policy) -> None:
            """Whatever is typed, the folder and the PIN stay."""
            save_policy(replace(policy, export_folder=str(exports), pin=pin))

        with (
            patch.object(store, "save_policy", save_fenced),
            patch.object(stick, "removable_drives", list),
            # So that "Close the kiosk" does nothing.
            patch.object(admin_model, "QCoreApplication"),
        ):
            store.save_policy(replace(store.policy, kiosk_profiles=True))
            store.save_settings(replace(store.settings, stick_folder=str(drive)))
            yield app


def clear(robot: Robot) -> None:
    """Into the corner afresh, with a class there and a list to paste."""
    app = robot.app
    app.admin_lock.lock()
    app.visit.end()
    app.visit.resume()
    if not app.store.roster.groups:
        school.enrol(app.store, _CLASS, count=8, weeks=2)
    app.visit.askWho()
    robot.settle()
    robot.click(said("SettingsDialog", "Grown-ups' corner"))
    wait_until(lambda: app.admin_lock.unlock(admin.PIN))
    QGuiApplication.clipboard().setText(admin.NAMES)
    robot.settle()


def _page(title: str, robot: Robot, _rng: SeededRandom) -> None:
    admin.go_to(robot, title)


BOUTS: dict[str, Bout] = {title: partial(_page, title) for title in _PAGES}
