"""EVA in the real window."""

import re

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor

from kit.testing.robot import area_of, wait_until
from kit.testing.tour.eva import open_on
from ratna_models.games.eva.rules.board import CRYSTALS, Kind

ANY_CELL = re.compile("Row .*")
HUES = [350, 205, 145, 45, 272, 323]
both_boards = pytest.mark.parametrize("board", [pytest.param("3d", marks=pytest.mark.opengl), "2d"])


def open_eva(start, state, board="2d", size="360x640", **options):
    robot = start(size=size, **options)
    robot.app.settings.useFlatBoard(board == "2d")
    # Idle motion would only make each frame slow to come.
    robot.app.activity.rest_timer.start(0)
    game = open_on(robot.app, state)
    if board == "3d":
        wait_until(lambda: any(item.inherits("QQuick3DViewport") for item in robot.items()))
    robot.settle()
    return robot, game


def shown(robot, object_name):
    return [item for item in robot.items() if item.objectName() == object_name]


def until_settled(game):
    wait_until(lambda: not game.playback.busy)


def misplaced(robot, game):
    """The cells whose touch target doesn't lie over a crystal of the named colour."""
    picture, wrong = robot.window.grabWindow(), []
    cells = [cell for cell, kind in enumerate(game.kinds) if kind is not Kind.HOLE]
    for cell, target in zip(cells, robot.find_all(ANY_CELL), strict=True):
        if game.kinds[cell] not in CRYSTALS:
            continue
        area = area_of(target)
        offsets = [(x / 10, y / 10) for x in range(-3, 4) for y in range(-3, 4)]
        colours = [
            QColor(
                picture.pixel(
                    area.center().toPoint() + QPoint(int(x * area.width()), int(y * area.height()))
                )
            )
            for x, y in offsets
        ]
        votes = [
            min(range(6), key=lambda kind: abs((colour.hue() - HUES[kind] + 180) % 360 - 180))
            for colour in colours
            if colour.saturation() > 60 and colour.value() > 130
        ]
        if votes.count(game.kinds[cell]) < max(12, len(votes) * 0.6):
            wrong.append(cell)
    return wrong
