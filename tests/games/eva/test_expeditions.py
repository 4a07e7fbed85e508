import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules import attempt as rules
from ratna_models.games.eva.rules import bots, expeditions
from ratna_models.games.eva.rules import moves as journey
from ratna_models.games.eva.rules.boosters import Booster
from ratna_models.games.eva.state import State
from ratna_models.play.puzzle import read_code


def play(state, moves):
    rng, ending = SeededRandom(0), None
    for _ in range(moves):
        if not rules.over(state.rules, state.attempt):
            state, _, ending = journey.swap(
                state, *bots.greedy_bot(state.rules, state.attempt, rng)
            )
    return state, ending


@pytest.mark.parametrize("difficulty", range(3))
@settings(max_examples=15)
@given(seed=st.integers(0, 2**64 - 1))
def test_an_expedition_opened_by_its_code_can_be_won(difficulty, seed):
    *_, puzzle = expeditions.scout(difficulty, SeededRandom(seed))
    state = journey.open_puzzle(State(), read_code(puzzle.code), seed=99)
    assert len({goal.aim for goal in state.rules.goals}) >= 2
    state, ending = play(state, state.rules.moves)
    assert (ending.outcome, state.expeditions_won, state.stars) == ("won", 1, ())


def test_zen_never_ends():
    state, ending = play(journey.open_puzzle(State(), expeditions.ZEN.puzzle(0, 1), 0), 300)
    assert (state.attempt.moves_used, ending) == (300, None)


def test_a_puzzle_spends_no_booster_and_restarts_on_the_same_board():
    begun = journey.open_puzzle(State(), expeditions.EXPEDITION.puzzle(1, 4), 0)
    assert journey.boost(begun, Booster.BOMB, 0).state == begun
    assert journey.restart(play(begun, 2)[0], seed=5).state.attempt == begun.attempt


def test_the_journey_waits_while_a_puzzle_is_played():
    campaign = play(journey.open_puzzle(State(), None, 3), 1)[0]
    zen = play(journey.open_puzzle(campaign, expeditions.ZEN.puzzle(0, 1), 0), 3)[0]
    back = journey.open_puzzle(zen, None, 8)
    assert back.attempt == campaign.attempt
    assert journey.open_puzzle(back, zen.puzzle, 8).attempt == zen.attempt
