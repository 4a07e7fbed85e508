"""Plays a new profile's way to every screen and dialog. The gallery and the tests both walk it."""

import pkgutil
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import shiboken6

from kit.testing.robot import Robot
from kit.testing.tour import admin, fair, host, playing_time, puzzles, shell, together
from kit.testing.tour.words import said
from ratna_mela.application import Application
from ratna_mela.catalog import GAME_IDS
from ratna_mela.command_line import Options
from ratna_models.storage.save_folder import SaveFolder

SIZES = ((360, 640), (800, 1280), (1024, 600), (1366, 768), (1920, 1080))


PARTS: dict[str, Callable[[Robot], Iterator[str]]] = {
    "shell": shell.scenes,
    **{
        game: pkgutil.resolve_name(f"{__name__}.{game.replace('-', '_')}:scenes")
        for game in GAME_IDS
    },
    "puzzles": puzzles.scenes,
    "playing-time": playing_time.scenes,
    "together": together.scenes,
    "admin": admin.scenes,
    "fair": fair.scenes,
}
# The one part with Mitthu in it. He covers words on purpose, so the audit leaves it out.
HOSTED = "host"


def walk(
    folder: Path, options: Options, parts: list[str], *, text_percent: int = 100, calm: bool = False
) -> Iterator[tuple[str, Robot]]:
    """Stops at each scene, with its name. `calm` is for less motion, and so less waiting."""

    @contextmanager
    def running(name: str, *, kiosk: bool = False) -> Iterator[Robot]:
        flags = replace(options, kiosk=kiosk, no_host=name != HOSTED)
        with closing(Application(SaveFolder(folder / name), flags)) as app:

            def prefer() -> None:
                app.settings.setTextPercent(text_percent)
                app.settings.reduceMotion(calm)

            robot = Robot(app)
            if kiosk:
                # So that its scenes too can be seen at any size.
                shiboken6.delete(app.guard)
                app.window.showNormal()
            if options.size:
                robot.resize(*options.size)
            app.store.progressReplaced.connect(prefer)
            prefer()
            yield robot

    with running("home") as robot:
        for part in filter(PARTS.__contains__, parts):
            yield from ((scene, robot) for scene in PARTS[part](robot))
    if HOSTED in parts:
        with running(HOSTED) as robot:
            yield from ((scene, robot) for scene in host.scenes(robot))
    if "admin" in parts:
        with running("kiosk", kiosk=True) as robot:
            yield from ((scene, robot) for scene in admin.kiosk_scenes(robot))
        for path in (folder / "kiosk").glob("settings.*"):
            path.unlink()
        with running("kiosk", kiosk=True) as robot:
            robot.find("ratna-mela set-pin")
            yield "pin-lost", robot
    if "shell" in parts:
        (folder / "home" / "settings.ini").write_text("[General]\nformat=9999\n")
        with running("home") as robot:
            robot.find(said("SaveFaultDialog", "OK"))
            yield "save-notice", robot
            robot.click(said("SaveFaultDialog", "OK"))
            yield "not-saving", robot
