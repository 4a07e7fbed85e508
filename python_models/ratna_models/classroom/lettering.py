"""Finds names that would show as empty boxes."""

from collections.abc import Iterable

from PySide6.QtGui import QFont, QGuiApplication, QTextLayout


def without_font(names: Iterable[str]) -> list[str]:
    """Those with a letter that no font on this computer has."""
    return [name for name in names if not name.isascii() and _lacks_a_glyph(name)]


def _lacks_a_glyph(text: str) -> bool:
    layout = QTextLayout(text, QFont(QGuiApplication.font()))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    # Where no font has the script at all, Qt draws the boxes itself, with a font that has no name.
    runs = layout.glyphRuns()
    return any(0 in run.glyphIndexes() or not run.rawFont().familyName() for run in runs)
