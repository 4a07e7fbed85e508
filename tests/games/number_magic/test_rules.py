import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.number_magic.rules import moves as rules
from ratna_models.games.number_magic.rules import tricks
from ratna_models.games.number_magic.rules.moves import State
from ratna_models.games.number_magic.rules.tricks import MAKER, TRICK, Action, Step


@given(st.integers(0, 10**12))
def test_the_steps_lead_every_number_to_the_answer(secret):
    _, double, add, halve, _, _ = TRICK
    assert (secret * double.operand + add.operand) / halve.operand - secret == tricks.answer(TRICK)
    assert tricks.answer(TRICK) == 8


def test_a_chain_that_depends_on_the_secret_has_no_answer():
    with pytest.raises(ValueError, match="every secret"):
        tricks.answer((Step(Action.MULTIPLY, 3), Step(Action.SUBTRACT_SECRET)))


def test_stages_stop_at_the_reveal_and_restart_keeps_the_count():
    state = State()
    for _ in range(9):
        state = rules.advance(state)
    assert state == State(stage=6, performances=1)
    assert rules.restart(state) == State(stage=1, performances=1)


@given(st.integers(0, MAKER.seeds - 1), st.one_of(st.just(0), st.integers(0, 10**9)))
def test_a_generated_trick_stays_whole_and_ends_on_its_answer(seed, secret):
    trick, held = tricks.trick_of(MAKER.puzzle(0, seed)), secret
    for step, amount in zip(trick, tricks.amounts(trick), strict=True):
        held = {
            "multiply": held * step.operand,
            "add": held + step.operand,
            "subtract": held - step.operand,
            "divide": held / (step.operand or 1),
            "add-secret": held + secret,
            "subtract-secret": held - secret,
        }.get(step.action, held)
        assert held == amount.bags * secret + amount.coins >= 0
        assert step.operand > 0 or step.action not in ("add", "subtract")
    assert held == tricks.answer(trick) > 0


def test_another_trick_never_repeats_the_last_answer():
    state, rng = State(), SeededRandom(1)
    for _ in range(200):
        before = tricks.answer(state.trick)
        state = rules.open_puzzle(state, rules.another(state, rng))
        assert tricks.answer(state.trick) not in (before, 8)
