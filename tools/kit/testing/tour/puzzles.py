"""Today's Mela, the codes, and each game's generated puzzles."""

from collections.abc import Iterator

from kit.testing.drivers.story_merge import towards_goal
from kit.testing.robot import Robot, wait_until
from kit.testing.tour import album, jewel_sorter
from kit.testing.tour.words import open_puzzle, said
from ratna_models.games.eva.eva_model import EvaModel, Verdict
from ratna_models.games.eva.rules.expeditions import EXPEDITION
from ratna_models.games.gem_flip.rules import endless
from ratna_models.games.jewel_sorter.rules import explorer
from ratna_models.games.story_merge.story_merge_model import StoryMergeModel


def grow(game: StoryMergeModel) -> Iterator[tuple[int, int]]:
    """The moves that meet a garden's goal."""
    while not game.finished:
        yield towards_goal(game)


def scenes(robot: Robot) -> Iterator[str]:
    app = robot.app
    yield "hub-with-progress"
    robot.click(said("HubButtons", "Today's Mela"))
    robot.click(said("TodayDialog", "Puzzle code"))
    robot.fill(said("CodeDialog", "Code"), "F123-4567")
    robot.keys("Return")
    yield "code"
    robot.keys("Esc")
    robot.click(said("HubButtons", "Today's Mela"))
    robot.click("Story Merge")
    yield "goal-garden"
    game = app.games.current
    assert isinstance(game, StoryMergeModel)
    for move in grow(game):
        game.move(*move)
    robot.point(said("GoalDialog", "The garden has grown!"))
    yield "goal-met"
    robot.click(said("BackToHubButton", "Other games"))
    robot.click(said("HubButtons", "Today's Mela"))
    yield "today"
    robot.keys("Esc")
    open_puzzle(app, endless.BOARD.puzzle(len(endless.RUNGS) - 1, 1))
    yield "endless-7"
    robot.click(said("PlayCard", "Ladder"))
    robot.click(said("LadderScreen", "Endless"))
    robot.click(said("LadderStop", "Rung %1", 1))
    robot.click(said("PlayCard", "Show me"))
    robot.point(said("WinDialog", "That's how to solve it!"))
    yield "endless-shown"
    yield from _explorer_scenes(robot)
    yield from _eva_scenes(robot)
    app.games.leave()
    yield from album.scenes(robot)


def _explorer_scenes(robot: Robot) -> Iterator[str]:
    open_puzzle(robot.app, explorer.PAIR.puzzle(0, 3))
    yield "pair"
    puzzle = explorer.SECRET.puzzle(0, 2)
    open_puzzle(robot.app, puzzle)
    for index, jewel in enumerate(explorer.SECRET.generate(puzzle).jewels):
        if index == 4:
            yield "secret"
        robot.click(jewel_sorter.jewel(index))
        robot.click(jewel_sorter.boxes(robot)[jewel.box])
    robot.point(said("ResultCard", "Well explored!"))
    yield "secret-found"


def _eva_scenes(robot: Robot) -> Iterator[str]:
    game = open_puzzle(robot.app, EXPEDITION.puzzle(2, 1))
    assert isinstance(game, EvaModel)
    yield "expedition"
    robot.click(said("Hud", "Map"))
    robot.click(said("WorldMap", "Zen and Expeditions"))
    yield "eva-modes"
    robot.click(said("Modes", "Zen"))
    wait_until(lambda: not game.playback.busy)
    yield "zen"
    game.open_puzzle(EXPEDITION.puzzle(0, 1))
    while game.verdict is not Verdict.WON:
        if game.verdict is Verdict.LOST:
            game.openExpedition(0)
            wait_until(lambda: not game.searching)
        game.swap(*game.advice.goodSwap())
        game.playback.skip()
    robot.point(said("ExpeditionCard", "Expedition complete!"))
    yield "expedition-won"
