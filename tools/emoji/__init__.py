"""Draws each emoji that the app uses as an SVG file, when it is built.

No system's font engine is asked to draw one, since each fails on some kind of colour font.
"""

import shutil
import zlib
from pathlib import Path

from fontTools.ttLib import TTFont

from emoji.tracer import Tracer

FONT = Path(__file__).with_name("MelaEmoji-Regular.ttf")


def among(characters: set[str]) -> set[str]:
    return characters & set(map(chr, TTFont(FONT).getBestCmap()))


def draw_all(characters: set[str], folder: Path) -> None:
    """Does nothing if the folder already holds these emoji, drawn by this very code."""
    wanted = sorted(among(characters))
    recipe = FONT.read_bytes() + FONT.with_name("tracer.py").read_bytes() + "".join(wanted).encode()
    digest, stamp = str(zlib.crc32(recipe)), folder.with_suffix(".stamp")
    if folder.exists() and stamp.exists() and stamp.read_text() == digest:
        return
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    tracer = Tracer(TTFont(FONT))
    for character in wanted:
        (folder / f"{ord(character):x}.svg").write_text(tracer.svg(character), "ascii")
    stamp.write_text(digest)
