"""Walks every screen and dialog, and holds each to `kit.audit` at every size and text size.

uv run tools/audit.py [--langs hi] [--parts shell] [--texts 150] [--quick] [--out FOLDER]
"""

import argparse
import itertools
import os
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QtMsgType

from kit.testing import audit, tour
from kit.testing.robot import Robot
from ratna_mela import display, renderer
from ratna_mela.command_line import Options
from ratna_models.profiles.preferences import LANGUAGES
from ratna_models.qt import messages

_SIZES = (*tour.SIZES, (640, 360))
_TEXT_PERCENTS = (100, 200)
# The layout scales with the window, so these differ little from others that are kept.
_SLOW_AND_ALIKE = {
    *itertools.product([(640, 360), (800, 1280), (1366, 768), (1920, 1080)], LANGUAGES, [200]),
    *itertools.product([(640, 360), (800, 1280), (1366, 768)], ["en"], [100]),
    ((1366, 768), "hi", 100),
}
# Scenes whose buttons need no pictures: those for grown-ups, and for typing.
_FOR_READERS = re.compile(
    "about|admin.*|arrivals|back.*|choose-backup|class.*|.*-player|keyboard|kiosk-pin|child.*|week"
    "|licence|new-pin|no-folder|pin-lost|players|saved|settings|undo-merge|.*-reset"
    "|set-work|work-set|.*-child(ren)?|promote|synced"
)
# Something may still be springing into place.
_FRAMES_OF_GRACE = 25


def main() -> int:
    parser = argparse.ArgumentParser(description="Finds cut text, small targets and lost names.")
    parser.add_argument("--langs", nargs="+", choices=LANGUAGES, default=LANGUAGES)
    parser.add_argument("--parts", nargs="+", choices=tour.PARTS, default=list(tour.PARTS))
    parser.add_argument("--texts", nargs="+", type=int, default=_TEXT_PERCENTS, metavar="PERCENT")
    parser.add_argument("--quick", action="store_true", help="fewer combinations, as in the tests")
    parser.add_argument("--out", type=Path, help="keep a picture of each fault here")
    asked = parser.parse_args()
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    qt = display.connect()
    renderer.choose("software")
    found: list[str] = []

    def note(kind: QtMsgType, message: str) -> bool:
        if "qrc:" in message:
            found.append(message)
        return True

    combinations = list(itertools.product(_SIZES, asked.langs, asked.texts))
    if asked.quick:
        combinations = [each for each in combinations if each not in _SLOW_AND_ALIKE]
    screens = 0
    with messages.intercepted(note), tempfile.TemporaryDirectory() as saves:
        options = Options(size=(1024, 600), lang="en", seed=1, mute=True)
        for scene, robot in tour.walk(Path(saves), options, asked.parts, calm=True):
            for variant in _variants(robot, combinations):
                screens += 1
                # Once is enough, since a button has its picture at every size.
                for_a_child = variant.startswith("360x640-en") and not _FOR_READERS.fullmatch(scene)
                if faults := _lasting_faults(robot, for_a_child):
                    found.append(f"{scene} {variant}: {'; '.join(faults)}")
                    if asked.out:
                        robot.window.contentItem().setOpacity(1)
                        robot.window.grabWindow().save(str(asked.out / f"{scene}-{variant}.png"))
    qt.shutdown()
    print(*found, f"{screens} screens, {len(found)} with faults", sep="\n")
    return 1 if found else 0


def _variants(robot: Robot, combinations: list[tuple[tuple[int, int], str, int]]) -> Iterator[str]:
    settings, content, usual = robot.app.settings, robot.window.contentItem(), robot.window.size()
    # A change of language costs most, so it comes least often.
    for (width, height), language, percent in sorted(combinations, key=lambda each: each[1]):
        # Only the layout matters, so nothing is painted.
        content.setOpacity(0)
        settings.chooseLanguage(language)
        settings.setTextPercent(percent)
        robot.window.resize(width, height)
        yield f"{width}x{height}-{language}-{percent}"
    settings.chooseLanguage("en")
    settings.setTextPercent(100)
    content.setOpacity(1)
    robot.resize(usual.width(), usual.height())


def _lasting_faults(robot: Robot, for_a_child: bool) -> list[str]:
    for _ in range(_FRAMES_OF_GRACE):
        robot.next_frame()
        faults = [*audit.faults(robot), *(audit.wordy_buttons(robot) if for_a_child else ())]
        if not faults:
            break
    return faults


if __name__ == "__main__":
    sys.exit(main())
