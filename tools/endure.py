"""Tries to break the app. It prints one line, and exits 1 with the cause if it succeeds.

uv run tools/endure.py monkey|visits|kills|fuzz|year [--count N] [--seed N] [--renderer software]
"""

import argparse
import faulthandler
import sys
import tempfile
import traceback
from pathlib import Path

from PySide6.QtCore import QtMsgType

from kit.testing.endurance import fuzz, kills, monkey, visits, year
from kit.testing.screen import private_screen
from ratna_mela import display, renderer
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.qt import messages

_TRIALS = {
    "monkey": (monkey.run, 100_000),
    "visits": (visits.run, 1000),
    "kills": (kills.run, 500),
    "fuzz": (fuzz.run, 5000),
    "year": (year.run, 365),
}


def main() -> int:
    parser = argparse.ArgumentParser(description="Endurance trials.")
    parser.add_argument("trial", choices=_TRIALS)
    parser.add_argument("--count", type=int, help="events, visits, kills, spoilt inputs or days")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--renderer", choices=("auto", "software"), default="auto")
    asked = parser.parse_args()
    run, count = _TRIALS[asked.trial]
    complaints: list[str] = []

    def note(kind: QtMsgType, message: str) -> bool:
        # Wine lacks this call, which Qt makes for its first window.
        from_wine = message.startswith("EnableNonClientDpiScaling() failed")
        if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg) and not from_wine:
            complaints.append(message)
        return True

    faulthandler.enable()
    # An exception in a slot ends up here, and not in the trial.
    sys.excepthook = lambda _kind, error, _trace: complaints.append(
        "".join(traceback.format_exception(error))
    )
    with private_screen("1280x800"), tempfile.TemporaryDirectory() as saves:
        qt = display.connect()
        renderer.choose(asked.renderer)
        try:
            with messages.intercepted(note):
                print(run(Path(saves), asked.count or count, SeededRandom(asked.seed)))
        except Exception:
            complaints.append(traceback.format_exc())
        qt.shutdown()
    print(*dict.fromkeys(complaints), sep="\n", end="")
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main())
