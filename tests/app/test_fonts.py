from fontTools.ttLib import TTFont
from PySide6.QtGui import QFont, QTextLayout

import emoji
from kit import ROOT
from kit.assets import characters
from ratna_mela import resources


def test_every_character_in_use_has_a_glyph():
    fonts = (ROOT / "qml/assets/fonts").glob("*.ttf")
    drawn = {chr(code) for path in fonts for code in TTFont(path).getBestCmap()}
    assert {"क", "✨", "↻"} <= characters.in_use()
    assert characters.in_use() - drawn == emoji.among(characters.in_use()), (
        "run tools/subset_fonts.py"
    )


def test_qt_draws_them_all_from_the_bundled_fonts(qapp):
    resources.install()
    strays = set()
    for character in characters.in_use() - set(resources.emoji()):
        layout = QTextLayout(character, QFont(resources.TEXT_FAMILY))
        layout.beginLayout()
        layout.createLine()
        layout.endLayout()
        for run in layout.glyphRuns():
            if not run.rawFont().familyName().startswith("Mela") or 0 in run.glyphIndexes():
                strays.add(character)
    assert strays == set()
