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

from PySide6.QtCore import QTimer

from kit import ROOT
from kit.testing import players
from ratna_mela import display, renderer
from ratna_mela.application import Application
from ratna_mela.catalog import GAME_IDS, SECTIONS
from ratna_mela.command_line import Options
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.storage.save_folder import SaveFolder

# QSettings would wait half a minute for a lock that a kill had left.
_DELAYED_SECONDS = 15


def run(folder: Path, count: int, rng: SeededRandom) -> str:
    variables = os.environ | {"PYTHONPATH": str(ROOT / "tools"), "QT_QPA_PLATFORM": "offscreen"}
    starts, moves, possible = [], 0, [""]
    for number in range(count + 1):
        command = [sys.executable, "-m", __name__, str(folder), GAME_IDS[number % len(GAME_IDS)]]
        began = time.monotonic()
        with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True) as app:
            assert app.stdout
            found, first = app.stdout.readline().strip(), app.stdout.readline()
            starts.append(time.monotonic() - began)
            time.sleep(rng.below(150) / 1000)
            app.kill()
            lines = [first, *(line for line in app.stdout if line.endswith("\n"))]
        if not first or (number and found not in possible):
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


def _play(folder: Path, game_id: str) -> None:
    """Prints what the saves hold, then each state as it is about to be saved, and each frame."""
    qt = display.connect()
    renderer.choose("software")
    saves = SaveFolder(folder)
    if saves.in_use_elsewhere:
        sys.exit("the dead app's lock was taken for a living one's")
    app = Application(saves, Options(size=(360, 640), mute=True, no_host=True))
    progress = app.store.progress()

    def fingerprint() -> str:
        states = [progress.load(section) for section in SECTIONS]
        results = progress.history.count
        fault = app.saves.faultyFile.fault if app.saves.faultyFile else ""
        return f"{zlib.crc32(repr(states).encode())} {results} {fault}".strip()

    def flush(usual: Callable[[], None]) -> None:
        print(fingerprint(), flush=True)
        usual()

    print(fingerprint(), flush=True)
    for name in ("flush", "flush_quickly"):
        setattr(saves, name, partial(flush, getattr(saves, name)))
    move = players.begin(app, game_id)
    app.window.frameSwapped.connect(lambda: print("shown", flush=True))
    timer = QTimer(interval=3)
    timer.timeout.connect(move)
    timer.start()
    qt.exec()


if __name__ == "__main__":
    _play(Path(sys.argv[1]), sys.argv[2])
