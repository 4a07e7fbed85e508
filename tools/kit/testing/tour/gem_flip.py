"""Gem Flip's scenes."""

import re
from collections.abc import Iterator

from kit.testing.robot import Robot
from kit.testing.tour.words import help_scene, said, stall
from ratna_models.games.gem_flip.content import PICTURES
from ratna_models.games.gem_flip.gem_flip_model import GemFlipModel


def tile(cell: int) -> re.Pattern[str]:
    place = (cell // 5 + 1, cell % 5 + 1)
    names = [said("Tile", f"Row %1, column %2: {state}", *place) for state in ("lit", "dark")]
    return re.compile("|".join(names))


def flip(robot: Robot, *cells: int) -> None:
    for cell in cells:
        robot.click(tile(cell))


def scenes(robot: Robot) -> Iterator[str]:
    hint = said("PlayCard", "◆ Hint (%1)", 5)
    robot.click(stall("Gem Flip"))
    yield "gem-flip"
    yield from help_scene(robot, "gem-flip")
    for _ in range(5):
        robot.click(hint)
        flip(robot, 0)
    robot.click(hint)
    yield "gem-flip-no-diamonds"
    robot.click(said("NoticeDialog", "OK"))
    flip(robot, 6, 12, 18, 24)
    robot.find(said("WinDialog", "Later"))
    robot.settle()
    yield "gem-flip-won"
    robot.click(said("WinDialog", "Next level →"))
    robot.click(hint)
    yield "gem-flip-hint"
    robot.click(said("Shop", "Buy %1 diamonds (demo)", 100))
    yield "gem-flip-shop"
    yield from _ladder_scenes(robot)
    robot.click(said("HomeButton", "Home"))


def _ladder_scenes(robot: Robot) -> Iterator[str]:
    game = robot.app.games.current
    assert isinstance(game, GemFlipModel)
    game.open_puzzle(PICTURES.puzzle_of(PICTURES["watermelon"]))
    yield "gem-flip-picture"
    while not game.finished:
        game.press(game.goodPress())
    robot.point(said("WinDialog", "Later"))
    yield "gem-flip-picture-won"
    robot.click(said("WinDialog", "Later"))
    robot.click(said("PlayCard", "Ladder"))
    yield "gem-flip-ladder"
    robot.click(said("LadderScreen", "Make a board"))
    game.maker.press(6)
    yield "gem-flip-maker"
    game.openCampaign()
