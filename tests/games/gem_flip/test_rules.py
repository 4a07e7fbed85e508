from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratna_models.games.gem_flip.rules import levels
from ratna_models.games.gem_flip.rules import moves as rules
from ratna_models.games.gem_flip.rules.board import cells
from ratna_models.games.gem_flip.rules.solver import shortest_solution
from ratna_models.games.gem_flip.state import SECTION, Attempt, State
from ratna_models.play.results import AttemptResult, Outcome
from ratna_models.storage import ini_format


def solve(state):
    for cell in shortest_solution(state.attempt.board):
        state, ending = rules.press(state, cell)
    return state, ending


def test_levels():
    assert [levels.par(level) for level in range(1, 9)] == [5, 6, 2, 5, 8, 4, 2, 9]
    assert cells(levels.opening_board(1)) == [2, 6, 8, 10, 12, 14, 16, 18, 22]
    assert levels.opening_board(3) == levels.opening_board(7)


@pytest.mark.parametrize(("moves", "stars"), [(5, 3), (6, 2), (10, 2), (11, 1)])
def test_stars(moves, stars):
    assert levels.stars_for(moves, par=5) == stars


def test_a_win_pays_advances_and_blocks_the_board_until_dismissed():
    state, ending = solve(State())
    assert (state.diamonds, state.stars, state.attempt) == (35, (3,), Attempt(2))
    assert ending == AttemptResult("BMK4-7X3B", 1, Outcome.WON, stars=3)
    assert rules.press(state, 0).state == rules.ask_hint(state).state == state


def test_a_worse_replay_keeps_the_best_stars():
    state, _ = solve(State(stars=(3, 1), attempt=Attempt(1, (3,) * 12)))
    assert state.stars == (3, 1)


def test_the_last_level_leads_nowhere():
    state, _ = solve(State(stars=(1,) * 7, attempt=Attempt(8)))
    assert (state.attempt.level, len(state.stars)) == (8, 8)


@pytest.mark.parametrize("level", [0, 2, 9])
def test_a_locked_level_cannot_be_chosen(level):
    assert rules.choose_level(State(), level).state == State()


def test_a_hint_is_paid_once_until_the_next_press_and_never_refunded():
    state = rules.ask_hint(rules.ask_hint(State()).state).state
    assert (state.diamonds, state.attempt.board) == (20, levels.opening_board(1))
    state = rules.undo(rules.press(state, 3).state).state
    assert (state.diamonds, state.attempt) == (20, Attempt(hints=1))


def test_a_hint_needs_five_diamonds():
    assert not rules.ask_hint(State(diamonds=4)).state.attempt.ring_shown
    assert rules.ask_hint(State(diamonds=5)).state.diamonds == 0


def test_only_a_begun_attempt_is_recorded_as_abandoned():
    state = State(stars=(3,))
    assert rules.choose_level(state, 2).ending is None
    begun = replace(state, attempt=Attempt(1, (4,), hints=2))
    assert rules.restart(begun) == (state, AttemptResult("BMK4-7X3B", 1, Outcome.ABANDONED, 2))


def test_the_shop_sells_only_its_packs_and_only_what_fits():
    assert [rules.buy(State(), pack).state.diamonds for pack in (25, 100, 7)] == [50, 125, 25]
    assert rules.buy(State(diamonds=9950), 100).state.diamonds == 9950


moves = st.one_of(
    st.tuples(st.just(rules.press), st.integers(-1, 25)),
    st.tuples(st.just(rules.choose_level), st.integers(0, 9)),
    st.tuples(st.sampled_from([rules.undo, rules.restart, rules.ask_hint, rules.dismiss_victory])),
    st.tuples(st.just(lambda state: solve(rules.dismiss_victory(state).state))),
)


@given(st.lists(moves, max_size=40))
def test_any_play_stays_solvable_keeps_its_stars_and_survives_saving(script):
    state = State()
    for move, *arguments in script:
        before, (state, _) = state, move(state, *arguments)
        assert shortest_solution(state.attempt.board)
        assert sum(state.stars) >= sum(before.stars)
    assert ini_format.decode(SECTION, ini_format.encode(SECTION, state)) == state


@pytest.mark.parametrize(("before", "after"), [(9989, 9999), (9995, 9999), (10_500, 10_500)])
def test_a_win_pays_only_up_to_the_limit(before, after):
    state = State(diamonds=before)
    for cell in (0, 6, 12, 18, 24):
        state = rules.press(state, cell).state
    assert (state.diamonds, state.stars) == (after, (3,))
