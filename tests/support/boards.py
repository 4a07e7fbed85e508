"""Opens each game on a board that is ready for a move."""

import re

from kit.testing import states
from kit.testing.tour.jewel_sorter import part_sorted
from kit.testing.tour.words import open_on
from ratna_models.games.eva import state as eva
from ratna_models.games.jewel_sorter import state as jewel_sorter
from ratna_models.games.story_merge import state as story_merge
from ratna_models.games.story_merge.rules.game import RULES
from ratna_models.games.story_merge.rules.garden import Day
from support.eva import at_level

CHEQUERED = tuple(cell % 2 for cell in range(35))
HAMMER = re.compile("Crystal Hammer, .*")


def small_and_still(start):
    robot = start(size="360x640")
    robot.app.settings.reduceMotion(True)
    robot.app.settings.useFlatBoard(True)
    return robot


def open_game(robot, game_id):
    if game_id == "eva":
        open_on(robot.app, eva.SECTION, at_level(1))
    elif game_id == "jewel-sorter":
        open_on(robot.app, jewel_sorter.SECTION, part_sorted(1, 0))
    elif game_id == "story-merge":
        play = states.at_level(RULES, 1, Day(CHEQUERED, 1))
        open_on(robot.app, story_merge.SECTION, story_merge.State(play=play))
    else:
        robot.app.games.leave()
        robot.app.games.open(game_id)
    robot.settle()
    return robot.app.games.current
