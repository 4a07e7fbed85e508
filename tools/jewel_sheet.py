"""Draws Jewel Sorter's sixty properties on one sheet, in colour and in grey, at a phone's size."""

from dataclasses import asdict

import shiboken6
from PySide6.QtGui import QImage
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow

import ratna_mela.application  # noqa: F401  (registers the types that GameKit uses)
import ratna_models.games.jewel_sorter.jewel_sorter_model  # noqa: F401  (registers the game's own)
from kit import ROOT
from kit.testing.robot import spin
from kit.testing.screen import private_screen
from ratna_mela import display, renderer, resources
from ratna_models.games.jewel_sorter.content import CAMPAIGN, IDEAS
from ratna_models.games.jewel_sorter.rules import lesson


def main() -> None:
    groups = [
        {
            "idea": level.idea,
            "box": box,
            "clue": clue.id,
            "name": clue.name,
            "jewels": [asdict(each) for each in lesson.of_level(level).jewels if each.box == box][
                :3
            ],
        }
        for level in CAMPAIGN.levels
        for box, clue in enumerate(IDEAS[level.idea].clues)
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
