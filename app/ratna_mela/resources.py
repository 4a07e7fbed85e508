"""The compiled QML, pictures, translations and fonts."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QDir, QResource

TEXT_FAMILY = "Mela Text"
SYMBOL_FAMILIES = ["Mela Symbols", "Mela Arrows"]


class BrokenInstallError(Exception):
    pass


@cache
def register() -> None:
    bundle = Path(__file__).with_name("resources.rcc")
    if not QResource.registerResource(str(bundle)):
        raise BrokenInstallError(f"{bundle} is missing or damaged; install the app again")


@cache
def install() -> set[str]:
    """Makes the resources available, with their fonts. Gives the families that loaded."""
    # Imported late, so that `levels` works on a machine without the graphics libraries.
    from PySide6.QtGui import QFont, QFontDatabase, QGuiApplication, QIcon

    register()
    families: set[str] = set()
    for font in QDir(":/qml/assets/fonts").entryInfoList(["*.ttf"]):
        # Given its name, Qt would keep two copies of the font.
        data = QResource(font.filePath()).uncompressedData()
        font_id = QFontDatabase.addApplicationFontFromData(data)
        families.update(QFontDatabase.applicationFontFamilies(font_id))
    QFont.insertSubstitutions(TEXT_FAMILY, SYMBOL_FAMILIES)
    QGuiApplication.setFont(QFont(TEXT_FAMILY))
    QGuiApplication.setWindowIcon(QIcon(":/qml/assets/icon.svg"))
    return families


def emoji() -> list[str]:
    """Those that the build drew."""
    return [chr(int(file.baseName(), 16)) for file in QDir(":/emoji").entryInfoList(["*.svg"])]
