"""Plays the real app to every screen and dialog, and writes contact sheets of them.

uv run tools/gallery.py [--sizes 360x640 ...] [--langs hi] [--renderers gpu] [--parts shell]
"""

import argparse
import itertools
import math
import multiprocessing
import re
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter

from kit import ROOT
from kit.testing import tour
from kit.testing.robot import Robot, descendants, spin, words_of
from kit.testing.screen import private_screen
from ratna_mela import command_line, display, renderer
from ratna_models.profiles.preferences import LANGUAGES

_SHEET_WIDTH = 2400
_SCENES_A_SHEET = 12
_GAP = 28
_LETTER = r"[^\W\d]"
_ANIMATIONS_MS = 750


def main() -> None:
    parser = argparse.ArgumentParser(description="Writes contact sheets of every screen.")
    parser.add_argument("--sizes", nargs="+", default=[f"{w}x{h}" for w, h in tour.SIZES])
    parser.add_argument("--langs", nargs="+", choices=LANGUAGES, default=LANGUAGES)
    renderers = ("gpu", "software")
    parser.add_argument("--renderers", nargs="+", choices=renderers, default=renderers)
    parts = [*tour.PARTS, tour.HOSTED]
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument("--text", type=int, default=100, metavar="PERCENT", help="the text size")
    parser.add_argument("--wordless", action="store_true", help="as one who can't read sees it")
    parser.add_argument("--out", type=Path, default=ROOT / "build" / "gallery")
    asked = parser.parse_args()
    # A process for each combination, because Qt chooses its renderer only once.
    with ProcessPoolExecutor(
        2, multiprocessing.get_context("spawn"), max_tasks_per_child=1
    ) as pool:
        sheets = [
            pool.submit(_photograph, *variant, asked)
            for variant in itertools.product(asked.sizes, asked.langs, asked.renderers)
        ]
        for sheet in sheets:
            print(*sheet.result(), sep="\n")


def _photograph(size: str, language: str, drawing: str, asked: argparse.Namespace) -> list[Path]:
    parts, text, out = asked.parts, asked.text, asked.out
    options = command_line.parse(["--size", size, "--lang", language, "--seed", "1", "--mute"])
    folder = out / (f"{size}-{language}-{drawing}" + (f"-text{text}" if text != 100 else ""))
    folder.mkdir(parents=True, exist_ok=True)
    pictures = {}
    with private_screen(size), tempfile.TemporaryDirectory() as saves:
        qt = display.connect()
        renderer.choose(drawing)
        for scene, robot in tour.walk(Path(saves), options, parts, text_percent=text):
            spin(_ANIMATIONS_MS)
            pictures[scene] = _wordless(robot) if asked.wordless else robot.window.grabWindow()
            pictures[scene].save(str(folder / f"{scene}.png"))
        scenes, sheets = list(pictures), []
        for number, first in enumerate(range(0, len(scenes), _SCENES_A_SHEET), 1):
            sheets.append(out / f"{folder.name}-{number}.png")
            chosen = {scene: pictures[scene] for scene in scenes[first : first + _SCENES_A_SHEET]}
            _contact_sheet(chosen).save(str(sheets[-1]))
        qt.shutdown()
    return sheets


def _wordless(robot: Robot) -> QImage:
    """Every text that has a letter in it is left out. Its pictures stay."""
    items = descendants(robot.window.contentItem())
    texts = [each for each in items if each.inherits("QQuickText")]
    inks = {each: each.property("color") for each in texts if re.search(_LETTER, words_of(each))}
    for label in inks:
        label.setProperty("color", QColor("transparent"))
    picture = robot.window.grabWindow()
    for label, ink in inks.items():
        label.setProperty("color", ink)
    return picture


def _contact_sheet(pictures: dict[str, QImage]) -> QImage:
    first = next(iter(pictures.values()))
    columns = min(len(pictures), 6 if first.height() > first.width() else 3)
    width = min(first.width(), _SHEET_WIDTH // columns - _GAP)
    cell_width, cell_height = width + _GAP, first.height() * width // first.width() + _GAP
    rows = math.ceil(len(pictures) / columns)
    sheet = QImage(
        columns * cell_width + _GAP, rows * cell_height + _GAP, QImage.Format.Format_RGB32
    )
    sheet.fill(QColor("#e8e8ee"))
    with QPainter(sheet) as painter:
        painter.setFont(QFont("Mela Text", 12))
        for index, (scene, picture) in enumerate(pictures.items()):
            x, y = _GAP + index % columns * cell_width, index // columns * cell_height
            painter.drawText(QRect(x, y, width, _GAP), Qt.AlignmentFlag.AlignBottom, scene)
            small = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
            painter.drawImage(x, y + _GAP, small)
    return sheet


if __name__ == "__main__":
    main()
