"""Each obstacle and each pair of specials, through the real window."""

import re
from functools import partial
from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from kit.testing.non_reader import NonReader
from kit.testing.robot import descendants, name_of, wait_until
from kit.testing.tour.eva import cell_name
from ratna_models.games.eva.board_view.step_view import StepKind
from ratna_models.games.eva.content import CAMPAIGN
from ratna_models.games.eva.rules import attempt as attempts
from ratna_models.games.eva.rules.board import Kind
from ratna_models.games.eva.rules.book_two import pairs
from ratna_models.games.eva.rules.ideas import Idea
from ratna_models.games.eva.rules.rule_sets import legal_swaps
from ratna_models.games.eva.rules.steps import Pair, Spread
from ratna_models.qt.properties import number_of
from support.eva import WINS, at_level, steps_of
from support.eva_window import ANY_CELL, both_boards, misplaced, open_eva, until_settled

BOOK_TWO = CAMPAIGN.levels[20:]
LESSONS = {level.teaches: level for level in BOOK_TWO}
# How a cell with it is named, and how its goal is.
OBSTACLES = {
    Idea.FROST: (".*, on frost", "Frost"),
    Idea.THICK_FROST: (".*, on thick frost", "Frost"),
    Idea.VINE: (".*, in a vine", "Vines"),
    Idea.SHARD: (".*: Heart shard", "Heart shards"),
    Idea.STONE: (".*: Stone", "Stones"),
    Idea.SHADOW: (".*: Shadow", "Shadows"),
}
LINE = "(row|column) line"
# Its call-out, and how its two crystals are named.
PAIRS = {
    Pair.CROSS: ("Star Cross", f"{LINE}.*{LINE}"),
    Pair.WIDE_CROSS: ("Giant Cross", f"{LINE}.*nova|nova.*{LINE}"),
    Pair.SUPERNOVA: ("Supernova", "nova.*nova"),
    Pair.ONE_COLOR: ("Color Magic", "rainbow"),
    Pair.LINE_STORM: ("Lightning Storm", f"{LINE}.*rainbow|rainbow.*{LINE}"),
    Pair.NOVA_STORM: ("Star Shower", "nova.*rainbow|rainbow.*nova"),
    Pair.WHOLE_BOARD: ("Double Rainbow", "rainbow.*rainbow"),
}
ARROWS = {-1: Qt.Key.Key_Left, 1: Qt.Key.Key_Right, -8: Qt.Key.Key_Up, 8: Qt.Key.Key_Down}


def by_touch(robot, game, first, second):
    robot.drag(cell_name(first), robot.point(cell_name(second)), by_touch=True)


def by_keys(robot, game, first, second):
    """Walks there from wherever the focus is, by the shortest way."""
    row, column = map(int, re.match(r"Row (\d), column (\d)", robot.focused()).groups())
    ways = {8 * (row - 1) + column - 1: []}
    while first not in ways:
        for (cell, way), (step, arrow) in product(list(ways.items()), ARROWS.items()):
            line = range(cell, 64 if step > 0 else -1, step)[1:]
            ahead = (each for each in line if abs(step) == 8 or each // 8 == cell // 8)
            stop = next((each for each in ahead if game.kinds[each] is not Kind.HOLE), cell)
            ways.setdefault(stop, [*way, arrow])
    for key in (*ways[first], Qt.Key.Key_Space, ARROWS[second - first]):
        QTest.keyClick(robot.window, key)


both_hands = pytest.mark.parametrize("hand", [by_touch, by_keys])


def open_level(robot, game, level):
    game.openLevel(level.id)
    game.playback.skip()
    robot.settle()


def cells_named(robot, pattern):
    """Only their places, since the crystals on them change."""
    return [name_of(item).partition(":")[0] for item in robot.find_all(re.compile(f"Row{pattern}"))]


@both_boards
@both_hands
def test_each_obstacle_is_named_and_gives_way(start, board, hand):
    robot, game = open_eva(start, at_level(80, seed=1), board)
    for idea, (cell, goal) in OBSTACLES.items():
        open_level(robot, game, LESSONS[idea])
        while not (swap := game.advice.swapThatUses(number_of(idea))):
            game.restart()
            game.playback.skip()
        before, moves = cells_named(robot, cell), game.movesLeft
        assert before, idea
        assert robot.sees(re.compile(rf"{goal} 0 / \d+")), idea
        hand(robot, game, *swap)
        assert game.movesLeft == moves - 1, idea
        wait_until(lambda: game.playback.step.kind is StepKind.FALL)
        game.playback.skip()
        assert cells_named(robot, cell) != before, idea
        assert idea is Idea.SHARD or robot.sees(re.compile(rf"{goal} [1-9]\d* / \d+")), idea


def level_with(pair):
    for level in BOOK_TWO:
        board = attempts.begin(level.objective, 1).board
        for swap in pairs.side_by_side(board):
            if pairs.pair_of(board, *swap) is pair and all(map(board.moves, swap)):
                return level, swap
    raise AssertionError(f"no level begins with {pair}")


@both_boards
@both_hands
def test_each_pair_is_named_joins_and_has_its_show(start, board, hand):
    robot, game = open_eva(start, at_level(80, seed=1), board)
    everything = descendants(robot.window.contentItem(), hidden_too=True)
    (effects,) = (x.parentItem() for x in everything if "Callout" in x.metaObject().className())
    seen = set()

    def watch():
        """At every frame, since on a busy computer a show can be over before the robot looks."""
        for each in descendants(effects):
            if each.property("look"):
                seen.add(each.property("pair"))
            elif each.inherits("QQuickLabel"):
                seen.add(each.property("text"))

    robot.window.afterAnimating.connect(watch)
    for pair, (callout, crystals) in PAIRS.items():
        seen.clear()
        level, swap = level_with(pair)
        open_level(robot, game, level)
        assert re.search(crystals, " ".join(name_of(robot.find(cell_name(c))) for c in swap))
        hand(robot, game, *swap)
        wait_until(partial(seen.issuperset, (callout, number_of(pair))), lambda: repr(seen))
        game.playback.skip()
    robot.window.afterAnimating.disconnect(watch)


@both_boards
def test_a_shadow_that_is_not_hit_spreads_on_a_board_with_a_shape(start, board):
    state = at_level(LESSONS[Idea.SHADOW].number, seed=1)
    objective = LESSONS[Idea.SHADOW].objective
    careless = next(
        swap
        for swap in legal_swaps(state.attempt.board)
        if steps_of(attempts.swap(objective, state.attempt, *swap), Spread)
    )
    robot, game = open_eva(start, state, board)
    shadows = len(cells_named(robot, ".*: Shadow"))
    assert len(robot.find_all(ANY_CELL)) == 64 - game.kinds.count(Kind.HOLE) < 64
    by_touch(robot, game, *careless)
    until_settled(game)
    assert len(cells_named(robot, ".*: Shadow")) == shadows + 1
    assert robot.sees(f"Shadows 0 / {shadows + 1}")
    wait_until(lambda: not misplaced(robot, game))


def test_the_last_win_completes_the_heart_and_leads_to_the_expeditions(start):
    robot, game = open_eva(start, at_level(80))
    robot.app.settings.reduceMotion(True)
    for swap in WINS[79]["swaps"]:
        game.swap(*swap)
        game.playback.skip()
    robot.point(re.compile("✨ EVA: The Heart Crystal is whole.*"))
    robot.keys("Return")
    robot.click("Play on")
    robot.find("Zen and Expeditions")


def test_the_hand_shows_an_idea_when_the_game_opens_on_its_level(start):
    robot, game = open_eva(start, at_level(21), host=True)
    NonReader(robot).copy()
    assert game.movesLeft == BOOK_TWO[0].moves - 1


def test_a_booster_that_can_do_nothing_there_stays_in_hand(start):
    robot, game = open_eva(start, at_level(LESSONS[Idea.SHARD].number))
    robot.click("Crystal Hammer, 3 left")
    robot.click(re.compile("Row .*: Heart shard"))
    assert (game.stock[0], robot.sees("Cancel")) == (3, True)
