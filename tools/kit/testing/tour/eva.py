"""EVA's scenes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from kit.testing import states
from kit.testing.robot import Robot, wait_until
from kit.testing.tour import words
from kit.testing.tour.words import help_scene, said, stall
from ratna_mela.application import Application
from ratna_models.games.eva.content import CAMPAIGN
from ratna_models.games.eva.eva_model import EvaModel
from ratna_models.games.eva.rules import attempt as attempts
from ratna_models.games.eva.rules.board import Cell, Special
from ratna_models.games.eva.rules.boosters import Booster
from ratna_models.games.eva.rules.game import RULES
from ratna_models.games.eva.rules.steps import Tally
from ratna_models.games.eva.state import SECTION, State


def cell_name(cell: int) -> re.Pattern[str]:
    return re.compile(said("Cell", "Row %1, column %2: %3", cell // 8 + 1, cell % 8 + 1, ".*"))


def at_level(number: int, seed: int, earned: Sequence[int], **changes: Any) -> State:
    attempt = replace(attempts.begin(CAMPAIGN.levels[number - 1].objective, seed), **changes)
    return State(states.stars(RULES, earned), states.at_level(RULES, number, attempt))


def open_on(app: Application, state: State) -> EvaModel:
    game = words.open_on(app, SECTION, state)
    assert isinstance(game, EvaModel)
    return game


def swap(robot: Robot, game: EvaModel, first: int, second: int) -> None:
    wait_until(lambda: not game.playback.busy)
    robot.click(cell_name(first))
    robot.click(cell_name(second))


def scenes(robot: Robot) -> Iterator[str]:
    robot.click(stall("EVA: Crystal Journey"))
    yield "eva"
    yield from help_scene(robot, "eva")
    robot.click(said("Hud", "Pause"))
    yield "eva-paused"
    robot.click(said("PauseCard", "Resume"))

    # The last of Book One, one move from its end, with one of each special.
    late = at_level(20, 1, (3, 2, 1) * 6 + (2,), moves_left=1)
    board = late.attempt.board
    specials = (Special(cell // 9 % 5 if cell % 9 == 0 else 0) for cell in board.shape.cells)
    board = board.holding(map(Cell, board.kinds, specials))
    game = open_on(robot.app, late.with_attempt(replace(late.attempt, board=board)))
    robot.click(said("BoosterButton", "%1, %2 left", said("CrystalCatalog", "Rainbow Orb"), 1))
    yield "eva-aiming"
    robot.click(said("GoalPanel", "Cancel"))
    robot.app.settings.showMarks(True)
    yield "eva-marks"
    swap(robot, game, *game.advice.anySwap())
    robot.point(said("DefeatCard", "Try Again"))
    yield "eva-out-of-moves"
    robot.app.settings.showMarks(False)

    # It has the most kinds of goal, and EVA has something to say.
    open_on(robot.app, at_level(80, 1, (3, 2) * 39 + (1,)))
    yield "eva-book-two"

    tally = Tally(1980, (0, 0, 20, 0, 0, 0))
    open_on(
        robot.app, at_level(7, 1, (3, 2, 3, 1, 2, 3, 3), tally=tally, returned=(Booster.HAMMER,))
    )
    robot.point(said("VictoryCard", "Next Level"))
    yield "eva-victory"
    robot.click(said("EndCard", "Menu"))
    yield "eva-map"
    robot.click(said("HomeButton", "Home"))
