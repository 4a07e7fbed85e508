"""Kills the app at random moments of play, and starts it again on the same saves."""

import os
import subprocess
import sys
import time
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import msgspec
from PySide6.QtCore import QTimer

from kit import ROOT
from kit.testing import players
from kit.testing.endurance import duos, fairs
from kit.testing.robot import Robot
from kit.testing.tour.words import said
from ratna_mela import display, renderer
from ratna_mela.application import Application
from ratna_mela.catalog import GAME_IDS, ROUNDS, SECTIONS
from ratna_mela.command_line import Options
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.profiles.profile import Profile
from ratna_models.storage.save_folder import SaveFolder

# QSettings would wait half a minute for a lock that a kill had left.
_DELAYED_SECONDS = 15
_FAIR = "fair"
_DUOS = {section.key: section.game_id for section in ROUNDS}
_PLACES = (_FAIR, *_DUOS, *GAME_IDS)
_FRIEND = Profile("friend", "Ravi", avatar="elephant")


def run(folder: Path, count: int, rng: SeededRandom) -> str:
    variables = os.environ | {"PYTHONPATH": str(ROOT / "tools"), "QT_QPA_PLATFORM": "offscreen"}
    starts, moves, possible = [], 0, [""]
    for number in range(count + 1):
        command = [sys.executable, "-m", __name__, str(folder), _PLACES[number % len(_PLACES)]]
        began = time.monotonic()
        with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True) as app:
            assert app.stdout
            found, first = app.stdout.readline().strip(), app.stdout.readline()
            starts.append(time.monotonic() - began)
            time.sleep(rng.below(150) / 1000)
            app.kill()
            lines = [first, *(line for line in app.stdout if line.endswith("\n"))]
        if not first or (number and not _is_among(found, possible)):
            raise AssertionError(f"start {number} found {found!r}, which is none of {possible}")
        last_shown = max((at for at, line in enumerate(lines) if line == "shown\n"), default=0)
        # The last state that was saved before a frame showed it, or any later one.
        states = [(at, line.strip()) for at, line in enumerate(lines) if line != "shown\n"]
        since = max((at for at, _ in states if at < last_shown), default=-1)
        possible = [state for at, state in [(-1, found), *states] if at >= since]
        moves += len(states)
    summary = (
        f"{count} kills in {moves} saves; start {median(starts):.2f} s, slowest {max(starts):.2f} s"
    )
    if max(starts) > _DELAYED_SECONDS:
        raise AssertionError(summary)
    return summary


def _is_among(found: str, possible: list[str]) -> bool:
    """Each child's by itself, since the two files are written one after the other."""
    children = zip(*(state.split("|") for state in (found, *possible)), strict=True)
    return all(theirs in others for theirs, *others in children)


def _begin(app: Application, place: str) -> Callable[[], None]:
    rng = SeededRandom(os.getpid())
    if place == _FAIR:
        fairs.give_tickets(app.store, app.fair.price * (len(app.fair.owned) + 2))
        Robot(app).click(said("HubButtons", "My fair"))
        return partial(fairs.move, app.fair, rng)
    if place in _DUOS:
        return duos.begin(app.games, app.together.model, _DUOS[place], _FRIEND.id, rng)
    return players.begin(app, place)


def _play(folder: Path, place: str) -> None:
    """Prints what the saves hold, then each state as it is about to be saved, and each frame."""
    qt = display.connect()
    renderer.choose("software")
    saves = SaveFolder(folder)
    if saves.in_use_elsewhere:
        sys.exit("the dead app's lock was taken for a living one's")
    app = Application(saves, Options(size=(360, 640), mute=True, no_host=True))
    app.store.update(_FRIEND)

    def fingerprint() -> str:
        return "|".join(map(fingerprint_of, (app.store.roster.current_id, _FRIEND.id)))

    def fingerprint_of(profile_id: str) -> str:
        progress = app.store.progress(profile_id)
        # Not their `repr`, in which two equal sets can differ.
        states = msgspec.json.encode([*map(progress.load, SECTIONS)], order="deterministic")
        results = progress.history.count
        fault = " ".join(file.fault for file in saves.files if file.fault)
        return f"{zlib.crc32(states)} {results} {fault}".strip()

    def flush(usual: Callable[[], None]) -> None:
        print(fingerprint(), flush=True)
        usual()

    print(fingerprint(), flush=True)
    for name in ("flush", "flush_quickly"):
        setattr(saves, name, partial(flush, getattr(saves, name)))
    move = _begin(app, place)
    app.window.frameSwapped.connect(lambda: print("shown", flush=True))
    timer = QTimer(interval=3)
    timer.timeout.connect(move)
    timer.start()
    qt.exec()


if __name__ == "__main__":
    _play(Path(sys.argv[1]), sys.argv[2])
