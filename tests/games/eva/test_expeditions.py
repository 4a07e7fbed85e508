import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kit.testing import states
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules import advice, expeditions, moves
from ratna_models.games.eva.rules.boosters import Booster
from ratna_models.games.eva.rules.game import RULES, objective_of
from ratna_models.play.puzzle import read_code


def play(puzzle, count):
    session, ties = states.session(RULES), SeededRandom(0)
    session.open(puzzle)
    for _ in range(count):
        session.commit(
            moves.swap, *advice.greedy_swap(objective_of(puzzle), session.state.attempt, ties)
        )
    return session


@pytest.mark.parametrize("difficulty", range(3))
@settings(max_examples=15)
@given(seed=st.integers(0, 2**64 - 1))
def test_an_expedition_opened_by_its_code_can_be_won(difficulty, seed):
    *_, puzzle = expeditions.search(difficulty, SeededRandom(seed))
    assert len({goal.aim for goal in objective_of(puzzle).goals}) >= 2
    session = play(read_code(puzzle.code), objective_of(puzzle).moves)
    assert [result.outcome for result in session.store.results] == ["won"]
    assert (session.state.expeditions_won, session.state.stars) == (1, {})


def test_zen_never_ends():
    session = play(expeditions.ZEN.puzzle(0, 1), 300)
    assert (session.state.attempt.moves_used, session.store.results) == (300, [])


def test_a_puzzle_spends_no_booster_and_restarts_on_the_same_board():
    puzzle = expeditions.EXPEDITION.puzzle(1, 4)
    fresh, played = play(puzzle, 0).state, play(puzzle, 2)
    assert moves.boost(fresh, Booster.BOMB, 0).state == fresh
    played.restart()
    assert played.state.attempt == fresh.attempt
