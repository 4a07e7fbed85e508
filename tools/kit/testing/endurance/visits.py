"""Visitor after visitor at a kiosk. Nothing may pile up."""

import re
from contextlib import closing
from pathlib import Path
from statistics import median

from PySide6.QtCore import QObject

from kit.testing import players
from kit.testing.endurance import duos, fairs
from kit.testing.robot import Robot, spin, wait_until
from kit.testing.tour import album
from kit.testing.tour.words import said
from ratna_mela.application import Application
from ratna_mela.catalog import GAME_IDS, ROUNDS
from ratna_mela.command_line import Options
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.profiles.profile import GUEST
from ratna_models.shell.admin_lock_model import store_pin
from ratna_models.storage.save_folder import SaveFolder

# Fewer can't tell growth from warming up, so only objects are counted then.
_VISITS_FOR_MEMORY = 300
_GROWTH_LIMIT = 1.05


def run(folder: Path, count: int, rng: SeededRandom) -> str:
    options = Options(kiosk=True, lang="en", seed=rng.draw(), mute=True)
    memory, objects = [], []
    with closing(Application(SaveFolder(folder), options)) as app:
        store_pin(app.store, "2468")
        robot = Robot(app)
        for number in range(count):
            _visit(robot, number, rng)
            if number % len(GAME_IDS) == len(GAME_IDS) - 1:
                memory.append(_megabytes())
                objects.append(_objects(app))
        # Some are deleted a moment after their use.
        wait_until(
            lambda: _objects(app) <= objects[1],
            lambda: f"live objects grew from {objects[1]} to {_objects(app)}",
        )
    summary = f"{count} visits, {min(objects[-2:])} live objects"
    if count >= _VISITS_FOR_MEMORY:
        tenth = len(memory) // 10
        warm, last = median(memory[tenth : 2 * tenth]), median(memory[-tenth:])
        summary += f"; {warm:.0f} MB in the second tenth of them, {last:.0f} MB in the last"
        if last > warm * _GROWTH_LIMIT:
            raise AssertionError(summary)
    return summary


def _visit(robot: Robot, number: int, rng: SeededRandom) -> None:
    app, (lap, place) = robot.app, divmod(number, len(GAME_IDS))
    game_id = GAME_IDS[place]
    app.visit.resume()
    app.settings.chooseLanguage(rng.choice(("en", "hi")))
    if place == 0:
        _build_fair(robot, rng)
    elif place == 1:
        album.open_album(robot)
        robot.keys("Esc")
    elif place == 2:
        duos.begin(app.games, app.together.model, ROUNDS[lap % len(ROUNDS)].game_id, GUEST, rng)()
        robot.settle()
    move = players.begin(app, game_id)
    if game_id == "eva" and robot.window.rendererInterface().graphicsApi().name != "Software":
        wait_until(lambda: any(item.inherits("QQuick3DViewport") for item in robot.items()))
    robot.settle()
    move()
    robot.keys("F1")
    app.visit.end()
    robot.settle()


def _build_fair(robot: Robot, rng: SeededRandom) -> None:
    fairs.give_tickets(robot.app.store, robot.app.fair.price)
    robot.click(said("HubButtons", "My fair"))
    robot.click(said("FairPage", "Choose something"))
    robot.keys("Esc")
    fairs.move(robot.app.fair, rng)
    robot.settle()
    robot.click(said("HomeButton", "Home"))


def _megabytes() -> float:
    status = Path("/proc/self/status")
    found = re.search(r"VmRSS:\s*(\d+)", status.read_text()) if status.exists() else None
    return int(found[1]) / 1024 if found else 0


def _objects(app: Application) -> int:
    spin(20)
    roots = (app.window, app.games, app.sound, app.store.folder)
    return sum(len(root.findChildren(QObject)) for root in roots) + len(app.store.folder.files)
