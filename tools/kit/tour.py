"""Plays a new profile's way to every screen and dialog. The gallery and the tests both walk it."""

import re
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from kit.robot import Robot
from ratna_mela.application import Application
from ratna_mela.command_line import Options
from ratna_models.storage.save_folder import SaveFolder

SIZES = ((360, 640), (800, 1280), (1024, 600), (1366, 768), (1920, 1080))


def said(context: str, source: str, *arguments: object) -> str:
    """A QML file's text, in the language now on show."""
    text = QCoreApplication.translate(context, source)
    for number, argument in enumerate(arguments, 1):
        text = text.replace(f"%{number}", str(argument))
    return text


def stall(title: str) -> re.Pattern[str]:
    return re.compile(f"{re.escape(title)}: .*")


def flip(robot: Robot, *cells: int) -> None:
    for cell in cells:
        place = (cell // 5 + 1, cell % 5 + 1)
        names = [said("Tile", f"Row %1, column %2: {state}", *place) for state in ("lit", "dark")]
        robot.click(re.compile("|".join(names)))


def _shell(robot: Robot) -> Iterator[str]:
    close = said("Dialog", "Close")
    yield "hub"
    robot.click(said("HubBar", "Settings"))
    yield "settings"
    robot.click(said("SettingsDialog", "About Ratna Mela"))
    yield "about"
    robot.click(said("AboutDialog", "Font licence"))
    yield "licence"
    robot.click(close)
    robot.click(close)
    robot.click(said("SettingsDialog", "Change player"))
    robot.click(said("ProfilesDialog", "+ Add a player"))
    robot.click(said("ProfileEditor", "Save"))
    yield "new-player"
    robot.fill(said("ProfileEditor", "Name"), "लड्डू मूँछ Sharma")
    robot.fill(said("ProfileEditor", "Roll number (optional)"), "17")
    robot.keys("Return")
    robot.click(said("HubBar", "Change player: %1", "लड्डू मूँछ Sharma"))
    yield "players"
    robot.click(said("ProfileRow", "Edit %1", said("Avatars", "Player")))
    yield "edit-player"
    robot.click(said("ProfileEditor", "Reset progress"))
    yield "reset-player"
    robot.keys("Esc")
    robot.click(said("ProfileEditor", "Delete player"))
    yield "delete-player"
    robot.keys("Esc", "Esc")
    robot.click(close)


def _gem_flip(robot: Robot) -> Iterator[str]:
    hint = said("PlayCard", "◆ Hint (%1)", 5)
    robot.click(stall("Gem Flip"))
    yield "gem-flip"
    for _ in range(5):
        robot.click(hint)
        flip(robot, 0)
    robot.click(hint)
    yield "gem-flip-no-diamonds"
    robot.click(said("GemFlipPage", "OK"))
    flip(robot, 6, 12, 18, 24)
    robot.find(said("WinDialog", "Later"))
    robot.settle()
    yield "gem-flip-won"
    robot.click(said("WinDialog", "Next level →"))
    robot.click(hint)
    yield "gem-flip-hint"
    robot.click(said("Shop", "Buy %1 diamonds (demo)", 100))
    yield "gem-flip-shop"
    robot.click(said("HomeButton", "Home"))


def _number_magic(robot: Robot) -> Iterator[str]:
    robot.click(stall("Number Magic"))
    yield "number-magic"
    for source in ("START GAME", "NEXT ➜", "NEXT ➜", "NEXT ➜"):
        robot.click(said("TrickCard", source))
    yield "number-magic-last-step"
    robot.click(said("TrickCard", "Show the MAGIC ✨"))
    yield "number-magic-answer"
    robot.click(said("HomeButton", "Home"))
    yield "hub-with-progress"


PARTS: dict[str, Callable[[Robot], Iterator[str]]] = {
    "shell": _shell,
    "gem-flip": _gem_flip,
    "number-magic": _number_magic,
}


def walk(folder: Path, options: Options, parts: list[str]) -> Iterator[tuple[str, Robot]]:
    """Stops at each scene, with its name."""
    with _running(folder, options) as robot:
        for part in parts:
            for scene in PARTS[part](robot):
                yield scene, robot
    if "shell" in parts:
        (folder / "settings.ini").write_text("[General]\nformat=9999\n")
        with _running(folder, options) as robot:
            yield "save-notice", robot
            robot.click(said("SaveFaultDialog", "OK"))
            yield "not-saving", robot


@contextmanager
def _running(folder: Path, options: Options) -> Iterator[Robot]:
    with closing(Application(SaveFolder(folder), options)) as application:
        yield Robot(application.window)
