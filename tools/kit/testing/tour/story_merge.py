"""Story Merge's scenes."""

import re
from collections.abc import Iterator
from dataclasses import replace

from kit.testing import states
from kit.testing.robot import Robot
from kit.testing.tour.words import help_scene, open_on, said, stall
from ratna_models.games.story_merge.content.seasons import YEAR
from ratna_models.games.story_merge.rules import garden
from ratna_models.games.story_merge.rules.game import RULES
from ratna_models.games.story_merge.state import SECTION, YARD, State, Trophy
from ratna_models.games.story_merge.story_merge_model import StoryMergeModel


def tile(cell: int) -> re.Pattern[str]:
    return re.compile(said("Tile", "Row %1, column %2: %3", cell // 5 + 1, cell % 5 + 1, ".*"))


def scenes(robot: Robot) -> Iterator[str]:
    onward = said("NewsDialog", "Continue")
    robot.click(stall("Story Merge"))
    robot.click(said("StoryView", "💡 Hint"))
    robot.click(tile(17))
    yield "merge"
    yield from help_scene(robot, "merge")

    day = replace(
        garden.new_day(1), tiles=(4, 4, *(n * n % 11 % 6 for n in range(33))), merges=31, score=98
    )
    trophies = (*list(Trophy)[:3], Trophy.QUIET_GARDENER)
    open_on(robot.app, SECTION, State(play=states.at_level(RULES, 1, day), trophies=trophies))
    yield "merge-chapter-3"
    robot.click(tile(0))
    robot.click(tile(1))
    robot.point(onward)
    yield "merge-milestone"
    robot.click(onward)
    robot.point(onward)
    yield "merge-new-chapter"
    robot.click(onward)
    yield "merge-chapter-4"
    robot.click(said("Header", "Trophies: %1", 6))
    yield "merge-trophies"
    robot.keys("Esc")
    robot.click(said("StoryView", "↻ New day"))
    yield "merge-new-day"
    yield from _seasons(robot)
    robot.click(said("HomeButton", "Home"))


def _seasons(robot: Robot) -> Iterator[str]:
    *won, last = YEAR.levels
    stars = {each.id: 1 + each.number % 3 for each in won}
    yard = {each.id: each.number * 11 % len(YARD.cells) for each in won}
    game = open_on(robot.app, SECTION, State(stars=stars, yard=yard))
    assert isinstance(game, StoryMergeModel)
    robot.click(said("StoryChain", "Mira's seasons"))
    yield "merge-seasons-map"
    robot.click(said("GardenStop", "Garden %1: %2", last.number, said("StoryMerge", last.title)))
    yield "merge-seasons-garden"
    for move in last.win:
        game.seasons.move(*move)
    robot.point(said("SeasonResult", "Place it"))
    yield "merge-seasons-gift"
    robot.click(said("SeasonResult", "Place it"))
    yield "merge-seasons-yard"
