from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit.testing import eva_bots, states
from ratna_models.games.eva.board_view import pieces
from ratna_models.games.eva.rules import attempt as attempts
from ratna_models.games.eva.rules import matches, moves
from ratna_models.games.eva.rules.board import CRYSTALS, SHAPE
from ratna_models.games.eva.rules.boosters import FULL_STOCK, Booster
from ratna_models.games.eva.rules.game import RULES
from ratna_models.games.eva.rules.steps import Clear, Rebound, Tally
from ratna_models.games.eva.state import SECTION
from ratna_models.play.results import Outcome
from ratna_models.storage import ini_format
from support.eva import OBJECTIVES, WINS, at_level

seeds = st.integers(0, 2**64 - 1)


def win(state):
    session = states.session(RULES, state)
    for swap in WINS[session.level.number - 1]["swaps"]:
        state, result, _ = session.commit(moves.swap, *swap)
    return state, result


def test_the_levels_numbers():
    assert [level.moves for level in OBJECTIVES[:20]] == [
        *(20, 18, 20, 18, 16, 18, 18, 15, 16, 14, 16, 14, 18, 12, 14, 14, 12, 12, 10, 20)
    ]
    assert [sum(goal.target for goal in level.goals) for level in OBJECTIVES[:20]] == [
        *(500, 800, 15, 2, 1500, 2000, 20, 2500, 2, 3500),
        *(4000, 20, 1, 5000, 6000, 6500, 25, 7500, 9000, 90),
    ]


@pytest.mark.parametrize("level", range(1, 21))
def test_a_recorded_three_star_win(level):
    state, result = win(at_level(level))
    assert (result.outcome, result.stars, len(state.stars)) == (Outcome.WON, 3, level)
    assert state.stock == FULL_STOCK


@pytest.mark.parametrize(("used", "stars"), [(4, 3), (5, 2), (9, 2), (10, 1), (27, 1)])
def test_stars_go_by_the_levels_own_limit(used, stars):
    assert OBJECTIVES[0].stars(used) == stars


@given(seeds)
def test_a_new_board_has_no_run_and_its_legal_swaps_are_exactly_those_that_match(seed):
    board = attempts.begin(OBJECTIVES[0], seed).board
    matching = [pair for pair in SHAPE.pairs() if matches.runs(board.swapped(*pair).kinds)]
    assert not matches.runs(board.kinds)
    assert matches.legal_swaps(board.kinds) == matching != []


@given(
    seeds,
    st.integers(1, 20),
    st.lists(
        st.tuples(st.none() | st.sampled_from(Booster), st.sampled_from(SHAPE.cells)),
        max_size=12,
    ),
)
def test_the_steps_lead_to_a_settled_board_and_its_score(seed, level, script):
    state = at_level(level, seed)
    shown, score = pieces.at_rest(state.attempt.board), 0
    for booster, cell in script:
        swaps = matches.legal_swaps(state.attempt.board.kinds)
        state, _, steps = (
            moves.swap(state, *swaps[cell % len(swaps)])
            if booster is None
            else moves.boost(state, booster, cell)
        )
        for step in steps:
            shown = pieces.during(step, shown)
            if isinstance(step, Clear):
                score += 10 * step.multiplier * sum(each.act is pieces.Act.BURST for each in shown)
        shown, board = pieces.still(shown), state.attempt.board
        assert sorted(shown, key=lambda each: each.cell) == pieces.at_rest(board)
        assert score == state.attempt.tally.score
        assert set(board.kinds) <= set(CRYSTALS)
        assert not matches.runs(board.kinds)
        assert matches.legal_swaps(board.kinds)
    assert ini_format.decode(SECTION, ini_format.encode(SECTION, state)) == state


def test_a_swap_that_matches_nothing_costs_nothing():
    state = at_level(1)
    assert moves.swap(state, 0, 1) == (state, None, [Rebound(0, 1)])
    for pair in ((7, 8), (0, 9), (60, 68), (3, -5), (4, 4)):
        assert moves.swap(state, *pair) == (state, None, [])


def test_a_win_on_the_last_move_is_a_win():
    state = at_level(1)
    last = replace(state.attempt, moves_left=1, tally=Tally(490))
    assert (
        states.session(RULES, state.with_attempt(last))
        .commit(moves.swap, *WINS[0]["swaps"][0])
        .result.outcome
        is Outcome.WON
    )


@pytest.mark.parametrize(
    ("booster", "cleared", "left"),
    [
        (Booster.HAMMER, 1, 9),
        (Booster.WAND, 15, 10),
        (Booster.BOMB, 25, 10),
        (Booster.ORB, None, 10),
    ],
)
def test_boosters(booster, cleared, left):
    before = at_level(19)
    kinds = before.attempt.board.kinds
    state, _, (first, *_) = moves.boost(before, booster, 27)
    assert len(first.cells) == (cleared or max(map(kinds.count, CRYSTALS)))
    assert (first.points, first.starts_surge) == (10 * len(first.cells), False)
    assert (state.attempt.moves_left, state.stock[booster]) == (left, FULL_STOCK[booster] - 1)


def test_only_a_time_flower_helps_a_lost_attempt():
    state = at_level(1)
    lost = state.with_attempt(replace(state.attempt, moves_left=0, moves_used=20))
    assert moves.boost(lost, Booster.BOMB, 0).state == lost
    assert moves.swap(lost, *WINS[0]["swaps"][0]).state == lost
    assert moves.boost(lost, Booster.FLOWER, 0).state.attempt.moves_left == 5
    assert RULES.result(lost.play).outcome is Outcome.LOST


def test_an_empty_booster_does_nothing():
    state = at_level(1, stock=(0,) * 5)
    assert all(moves.boost(state, booster, 0).state == state for booster in Booster)


@pytest.mark.parametrize(
    ("stars", "stock"), [((), (2, 2, 1, 2, 0)), ((2,), (1, 2, 1, 2, 0)), ((3,), (0, 2, 1, 2, 0))]
)
def test_a_first_win_and_a_first_three_stars_each_return_a_booster(stars, stock):
    assert win(at_level(1, stars=stars, stock=(0, 2, 1, 2, 0)))[0].stock == stock


def test_the_casual_bot_beats_the_random_one():
    def wins(bot):
        return sum(
            attempts.won(OBJECTIVES[7], eva_bots.play(OBJECTIVES[7], seed, bot))
            for seed in range(60)
        )

    assert wins(eva_bots.casual_bot) > 1.5 * wins(eva_bots.random_bot) > 0
