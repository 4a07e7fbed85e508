"""Book Two's levels: their order, their boards, their recorded wins and their published table."""

import json
import re

import pytest

from kit import ROOT
from kit.testing import eva_rates, eva_wins, states
from kit.testing.eva_rates import Rates
from ratna_models.games.eva.content import CAMPAIGN
from ratna_models.games.eva.rules import attempt as attempts
from ratna_models.games.eva.rules import moves
from ratna_models.games.eva.rules.board import SHAPE, SIZE, Kind, Special
from ratna_models.games.eva.rules.book_two import dealing, pairs
from ratna_models.games.eva.rules.game import RULES
from ratna_models.games.eva.rules.objective import Aim, obstacles
from ratna_models.games.eva.rules.steps import Pair
from ratna_models.play.results import Outcome
from support.eva import WINS, at_level

LEVELS = CAMPAIGN.levels[20:]
LESSONS = {level.teaches: level for level in LEVELS if level.teaches}


def pairs_ready(level):
    board = attempts.begin(level.objective, 1).board
    return {pairs.pair_of(board, *swap) for swap in pairs.side_by_side(board)}


def ideas(level):
    layout, aims = level.objective.layout, {goal.aim for goal in level.objective.goals}
    has = {
        "shape": layout.count(Kind.HOLE),
        "thick-frost": layout.frosted(2),
        "pair": Aim.PAIR in aims or pairs_ready(level) - {Pair.ONE_COLOR},
        "rainbow": any(square.special is Special.RAINBOW for square in layout.squares),
    }
    return {idea for idea, there in has.items() if there} | {aim.value for aim in obstacles(layout)}


def test_each_idea_is_taught_once_before_it_is_used():
    assert [level.teaches for level in LEVELS if level.teaches] == [
        *("shape", "frost", "thick-frost", "pair", "vine", "rainbow", "shard", "stone", "shadow")
    ]
    for level in LEVELS:
        assert all(LESSONS[idea].number <= level.number for idea in ideas(level)), level.id


@pytest.mark.parametrize("idea", LESSONS)
def test_an_idea_arrives_alone(idea):
    beneath = {"shape", "frost"} if idea == "thick-frost" else {"shape"}
    assert ideas(LESSONS[idea]) == {idea} | beneath


def test_every_kind_of_pair_is_ready_at_the_start_of_some_level():
    assert set().union(*map(pairs_ready, LEVELS)) == set(Pair) - {Pair.NONE}


def test_ids_titles_and_boards_are_unique():
    assert len(LEVELS) == len({level.board for level in LEVELS}) == 60
    assert len({level.id for level in CAMPAIGN.levels}) == 80
    assert len({level.title for level in CAMPAIGN.levels}) == 80


def test_four_five_and_six_colours_occur_and_only_six_share_a_shape():
    assert {len(level.colors) for level in LEVELS} == {4, 5, 6}
    for level in LEVELS:
        assert len(level.colors) == 6 or not {"azure", "pink"} <= set(level.colors), level.id


def test_every_level_is_of_a_size_for_a_child():
    for level in LEVELS:
        goals, squares = level.objective.goals, level.objective.layout.squares
        assert 12 <= level.moves <= 35, level.id
        assert len(goals) <= (4 if level is LEVELS[-1] else 3), level.id
        assert all(goal.aim is not Aim.SCORE for goal in goals), level.id
        cells = [divmod(cell, SIZE) for cell in SHAPE.cells if squares[cell].kind is not Kind.HOLE]
        assert all(len(set(axis)) >= 6 for axis in zip(*cells, strict=True)), level.id


def test_every_level_deals():
    for level in LEVELS:
        for seed in range(3):
            board = attempts.begin(level.objective, seed).board
            assert dealing.allows(level.objective.layout, board), level.id


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.id)
def test_the_recorded_win_earns_three_stars(level):
    session = states.session(RULES, at_level(level.number))
    for swap in WINS[level.number - 1]["swaps"]:
        state, result, _ = session.commit(moves.swap, *swap)
    assert result.outcome is Outcome.WON
    assert state.stars[level.id] == 3


def test_recording_keeps_a_win_that_replays_and_replaces_one_that_does_not(tmp_path):
    path = tmp_path / "wins.json"
    path.write_text(json.dumps([WINS[0], {**WINS[21], "swaps": []}]))
    eva_wins.record(path, [CAMPAIGN.levels[0], CAMPAIGN.levels[21]])
    assert json.loads(path.read_text()) == [WINS[0], WINS[21]]


def test_the_published_table_is_of_these_levels_and_within_the_limits():
    whole = (ROOT / "docs/developers/games/eva-balance.md").read_text("utf-8")
    page = whole.partition("## Book Two")[2]
    rows = [line.strip("| ").split(" | ") for line in re.findall(r"^\| \d.*", page, re.MULTILINE)]
    for level, (number, title, allowed, *rates) in zip(LEVELS, rows, strict=True):
        assert (int(number), title, int(allowed)) == (level.number, level.title, level.moves)
        assert not list(eva_rates.broken_limits(level, Rates(*map(int, rates)))), level.id


@pytest.mark.parametrize(
    ("random", "casual", "biggest", "broken"),
    [(15, 30, 40, 0), (0, 95, 9, 0), (0, 29, 9, 1), (0, 96, 9, 1), (31, 60, 9, 1), (0, 60, 41, 1)],
)
def test_the_limits(random, casual, biggest, broken):
    rates = Rates(random, casual, None, biggest, None)
    assert len(list(eva_rates.broken_limits(LEVELS[-1], rates))) == broken
