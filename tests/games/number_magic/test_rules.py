import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit.testing import states
from ratna_models.games.number_magic.content import CAMPAIGN
from ratna_models.games.number_magic.rules import moves, tricks
from ratna_models.games.number_magic.rules.game import RULES, trick_of
from ratna_models.games.number_magic.rules.tricks import TRICK, Operation, Step

FIRST = CAMPAIGN["always-eight"].trick


@given(st.integers(0, 10**12))
def test_the_steps_lead_every_number_to_the_answer(secret):
    _, double, add, halve, _, _ = FIRST
    assert (secret * double.operand + add.operand) / halve.operand - secret == tricks.answer(FIRST)
    assert tricks.answer(FIRST) == 8


def test_a_chain_that_depends_on_the_secret_has_no_answer():
    with pytest.raises(ValueError, match="every secret"):
        tricks.answer((Step(Operation.MULTIPLY, 3), Step(Operation.SUBTRACT_SECRET)))


def test_stages_stop_at_the_reveal_and_restart_keeps_the_count():
    session = states.session(RULES)
    for _ in range(9):
        session.commit(moves.next_stage)
    assert (session.state.attempt.stage, session.state.performances) == (6, 1)
    session.restart()
    assert (session.state.attempt.stage, session.state.performances) == (1, 1)
    assert len(session.store.results) == 1


@given(st.integers(0, TRICK.seeds - 1), st.one_of(st.just(0), st.integers(0, 10**9)))
def test_a_generated_trick_stays_whole_and_ends_on_its_answer(seed, secret):
    trick, held = trick_of(TRICK.puzzle(0, seed)), secret
    for step, amount in zip(trick, tricks.amounts(trick), strict=True):
        held = {
            "multiply": held * step.operand,
            "add": held + step.operand,
            "subtract": held - step.operand,
            "divide": held / (step.operand or 1),
            "add-secret": held + secret,
            "subtract-secret": held - secret,
        }.get(step.operation, held)
        assert held == amount.bags * secret + amount.coins >= 0
        assert step.operand > 0 or step.operation not in ("add", "subtract")
    assert held == tricks.answer(trick) > 0


def test_another_trick_never_repeats_the_last_answer():
    session = states.session(RULES)
    for _ in range(200):
        before = tricks.answer(trick_of(session.state.play.puzzle))
        session.open(moves.another(session.state, session.seeds))
        assert tricks.answer(trick_of(session.state.play.puzzle)) not in (before, 8)
