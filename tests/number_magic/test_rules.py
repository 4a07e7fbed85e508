import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratna_models.number_magic import rules
from ratna_models.number_magic.rules import TRICK, Action, State, Step


@given(st.integers(0, 10**12))
def test_the_steps_lead_every_number_to_the_answer(secret):
    _, double, add, halve, _, _ = TRICK
    assert (secret * double.operand + add.operand) / halve.operand - secret == rules.answer(TRICK)
    assert rules.answer(TRICK) == 8


def test_a_chain_that_depends_on_the_secret_has_no_answer():
    with pytest.raises(ValueError, match="every secret"):
        rules.answer((Step(Action.MULTIPLY, 3), Step(Action.SUBTRACT_SECRET)))


def test_stages_stop_at_the_reveal_and_restart_keeps_the_count():
    state = State()
    for _ in range(9):
        state = rules.advance(state)
    assert state == State(stage=6, performances=1)
    assert rules.restart(state) == State(stage=1, performances=1)
