from fontTools.ttLib import TTFont
from PySide6.QtGui import QFont, QTextLayout

from kit import ROOT
from kit.assets import characters
from ratna_mela import resources


def test_every_character_in_use_has_a_glyph():
    fonts = (ROOT / "qml/assets/fonts").glob("*.ttf")
    drawn = {chr(code) for path in fonts for code in TTFont(path).getBestCmap()}
    assert {"क", "✨", "↻"} <= characters.in_use()
    assert characters.in_use() - drawn == set(), "run tools/subset_fonts.py"


def test_qt_draws_them_all_from_the_bundled_fonts(qapp):
    resources.install()
    strays = set()
    # Some are emoji only with the selector that follows them.
    for character in characters.in_use():
        selector = "\ufe0f" if character + "\ufe0f" in characters.source_text() else ""
        layout = QTextLayout(character + selector, QFont(resources.TEXT_FAMILY))
        layout.beginLayout()
        layout.createLine()
        layout.endLayout()
        for run in layout.glyphRuns():
            if not run.rawFont().familyName().startswith("Mela") or 0 in run.glyphIndexes():
                strays.add(character)
    assert strays == set()
