"""Draws Jewel Sorter's sixty properties on one sheet, in colour and in grey, at a phone's size."""

from dataclasses import asdict

import shiboken6
from PySide6.QtGui import QImage
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow

import ratna_mela.application  # noqa: F401  (registers the types that GameKit uses)
from kit import ROOT
from kit.testing.robot import spin
from kit.testing.screen import private_screen
from ratna_mela import display, renderer, resources
from ratna_models.games.jewel_sorter.rules import layout
from ratna_models.games.jewel_sorter.rules.levels import LEVELS


def main() -> None:
    groups = [
        {
            "level": {"rule": level.rule, "clues": list(level.clues)},
            "box": box,
            "jewels": [asdict(each) for each in layout.jewels(level) if each.box == box][:3],
        }
        for level in LEVELS
        for box in range(layout.BOXES)
    ]
    out = ROOT / "build" / "gallery"
    out.mkdir(parents=True, exist_ok=True)
    with private_screen():
        qt = display.connect()
        renderer.choose("auto")
        resources.install()
        engine = QQmlApplicationEngine()
        engine.addImportPath("qrc:/qml")
        engine.setInitialProperties({"groups": groups})
        engine.load(ROOT / "tools" / "kit" / "assets" / "JewelSheet.qml")
        window = engine.rootObjects()[0]
        assert isinstance(window, QQuickWindow)
        spin(3000)
        picture = window.grabWindow()
        picture.save(str(out / "jewels.png"))
        picture.convertToFormat(QImage.Format.Format_Grayscale8).save(str(out / "jewels-grey.png"))
        shiboken6.delete(engine)
        qt.shutdown()
    print(out / "jewels.png", out / "jewels-grey.png", sep="\n")


if __name__ == "__main__":
    main()
