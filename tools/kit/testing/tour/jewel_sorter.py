"""Jewel Sorter's scenes."""

import re
from collections.abc import Iterator

from PySide6.QtQuick import QQuickItem

from kit.testing import states
from kit.testing.robot import Robot
from kit.testing.tour.admin import unlock_admin
from kit.testing.tour.words import help_scene, open_on, said, stall
from ratna_models.games.jewel_sorter.content import CAMPAIGN
from ratna_models.games.jewel_sorter.jewel_sorter_model import JewelSorterModel
from ratna_models.games.jewel_sorter.rules import lesson
from ratna_models.games.jewel_sorter.rules.game import RULES
from ratna_models.games.jewel_sorter.state import SECTION, Attempt, Drop, State


def jewel(index: int) -> re.Pattern[str]:
    return re.compile(said("Jewel", "Jewel %1: %2, %3, %4", index + 1, ".*", ".*", ".*"))


def boxes(robot: Robot) -> list[QQuickItem]:
    return robot.find_all(re.compile(said("Box", "Box: %1", ".*")))


def piece(index: int) -> re.Pattern[str]:
    """Of a lesson of the path."""
    return re.compile(said("PathPiece", "Piece %1: %2", index + 1, ".*"))


def path_boxes(robot: Robot) -> list[QQuickItem]:
    return robot.find_all(re.compile(said("Gulper", "Box: %1", ".*")))


def right_boxes(level: int) -> list[int]:
    return [each.box for each in lesson.of_level(CAMPAIGN.levels[level - 1]).jewels]


def part_sorted(level: int, count: int) -> State:
    drops = tuple(Drop(*each) for each in enumerate(right_boxes(level)[:count]))
    earned = states.stars(RULES, ((3, 2, 1) * 7)[: level - 1])
    return State(earned, states.at_level(RULES, level, Attempt(drops)))


def scenes(robot: Robot) -> Iterator[str]:
    robot.click(stall("Jewel Sorter"))
    yield "sorter"
    robot.click(said("HomeView", "Start Level %1 →", 1))
    robot.drag(jewel(0), robot.point(boxes(robot)[right_boxes(1)[0] - 1]))
    yield "sorter-mistake"
    yield from help_scene(robot, "sorter")
    robot.click(
        said(
            "PlayerButton",
            "Settings for %1",
            robot.app.profiles.current.name or said("Avatars", "Player"),
        )
    )
    robot.click(said("SettingsDialog", "Reset this game"))
    unlock_admin(robot)
    yield "sorter-reset"
    robot.keys("Esc")
    open_on(robot.app, SECTION, part_sorted(8, 5))
    yield "sorter-materials"
    robot.click(said("TopBar", "All levels"))
    yield "sorter-levels"
    robot.click(re.compile(said("Lessons", "LEVEL %1 · %2", 6, ".*")))
    yield "sorter-preview"
    open_on(robot.app, SECTION, part_sorted(19, 0))
    yield "sorter-challenge"
    open_on(robot.app, SECTION, part_sorted(20, 14))
    yield "sorter-night"
    robot.click(jewel(14))
    robot.click(boxes(robot)[right_boxes(20)[14]])
    robot.point(said("ResultCard", "Level complete!"))
    yield "sorter-result"
    robot.click(said("ResultCard", "Learning path"))
    yield "path"
    yield from _path_scenes(robot)
    robot.click(said("HomeButton", "Home"))


def _path_scenes(robot: Robot) -> Iterator[str]:
    robot.click(said("PathMap", "Next lesson"))
    game = robot.app.games.current
    assert isinstance(game, JewelSorterModel)
    path = game.path
    robot.click(piece(0))
    robot.click(path_boxes(robot)[path.table.pieces[0].box - 1])
    yield "path-mistake"
    path.open("compare-10")
    yield "path-numbers"
    while not game.finished:
        for place, each in enumerate(path.table.pieces):
            path.drop(place, each.box)
        path.nextRound()
    robot.point(said("PathResultCard", "Lesson complete!"))
    yield "path-result"
    robot.click(said("PathResultCard", "Learning path"))
