"""Cuts the bundled fonts down to what the app shows. See docs/development.md for the sources.

uv run tools/subset_fonts.py FOLDER [FOLDER ...]
"""

import argparse
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

import emoji
from kit import ROOT
from kit.assets import characters

OUTPUT = ROOT / "qml" / "assets" / "fonts"

# All of Latin and Devanagari stays, because players type their names.
_TEXT_RANGES = ((0x20, 0x17F), (0x900, 0x97F), (0x200C, 0x2027), (0x25CC, 0x25CC))
# Without the arrows, which are text, and the letters that flags are made of.
_EMOJI_RANGES = ((0x2300, 0x1F1E5), (0x1F200, 0x1FAFF))
# In em. One line height for all the fonts, so that a symbol doesn't shift its line. It has room
# for the marks of मूँछ and लड्डू, and puts the middle of a capital in the middle of the line.
_ASCENT, _DESCENT = 0.99, 0.39
# Baloo 2 has these too, but thin and small.
_DRAWN_AS_SYMBOLS = set("◆")


def main() -> None:
    parser = argparse.ArgumentParser(description="Subsets the bundled fonts.")
    parser.add_argument("folders", nargs="+", type=Path, help="where to look for the source fonts")
    folders = parser.parse_args().folders

    used = {ord(character) for character in characters.in_use() - _DRAWN_AS_SYMBOLS}
    text = used | {code for first, last in _TEXT_RANGES for code in range(first, last + 1)}
    covered = set()
    for style, source in (
        ("Medium", "500Medium"),
        ("Bold", "700Bold"),
        ("ExtraBold", "800ExtraBold"),
    ):
        covered |= _cut(_find(f"Baloo2_{source}.ttf", folders), text, "Mela Text", style)

    rest = (used - covered) | {ord(character) for character in _DRAWN_AS_SYMBOLS}
    rest -= _cut_emoji(_find("NotoColorEmoji_400Regular.ttf", folders))
    rest -= _cut(_find("NotoSansSymbols2-Regular.ttf", folders), rest, "Mela Symbols")
    rest -= _cut(_find("NotoSansMath-Regular.ttf", folders), rest, "Mela Arrows")
    if rest:
        sys.exit(f"No source font has {' '.join(map(chr, sorted(rest)))}")


def _find(name: str, folders: list[Path]) -> Path:
    for folder in folders:
        for path in folder.rglob(name):
            return path
    sys.exit(f"{name} is in none of the folders")


def _subset(font: TTFont, codes: set[int], family: str, style: str) -> str:
    """Gives the name for its file."""
    options = subset.Options(layout_features=["*"], name_IDs=[0, 5, 13, 14], hinting=False)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)

    # A name of its own, so that a full copy installed on the computer never stands in for it.
    file_name = f"{family.replace(' ', '')}-{style}"
    for name_id, value in {1: family, 2: style, 4: f"{family} {style}", 6: file_name}.items():
        font["name"].setName(value, name_id, 3, 1, 0x409)
    return f"{file_name}.ttf"


def _cut_emoji(source: Path) -> set[int]:
    """Every emoji of one character, used or not: the build draws from it, and doesn't ship it."""
    font = TTFont(source, recalcTimestamp=False)
    del font["SVG "], font["GSUB"]
    codes = {code for code in font.getBestCmap() if any(a <= code <= b for a, b in _EMOJI_RANGES)}
    _subset(font, codes, "Mela Emoji", "Regular")
    font.save(emoji.FONT)
    return codes


def _cut(source: Path, codes: set[int], family: str, style: str = "Regular") -> set[int]:
    """Writes the subset, and gives the characters that it has."""
    font = TTFont(source, recalcTimestamp=False)
    file_name = _subset(font, codes, family, style)
    ascent, descent = (round(font["head"].unitsPerEm * em) for em in (_ASCENT, _DESCENT))
    hhea, os2 = font["hhea"], font["OS/2"]
    hhea.ascent = os2.sTypoAscender = os2.usWinAscent = ascent
    hhea.descent = os2.sTypoDescender = -descent
    os2.usWinDescent = descent
    hhea.lineGap = os2.sTypoLineGap = 0

    font.save(OUTPUT / file_name)
    return set(font.getBestCmap() or ())


if __name__ == "__main__":
    main()
