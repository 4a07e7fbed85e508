"""What the tests of the fair look at."""

from PySide6.QtCore import QUrl

from kit.testing.robot import descendants
from ratna_models.fair.state import FAIR


def saved(robot):
    return robot.app.store.progress().load(FAIR)


def garments(robot):
    sources = (each.property("source") for each in descendants(robot.window.contentItem()))
    return {x.fileName() for x in sources if isinstance(x, QUrl) and "outfits" in x.path()}
