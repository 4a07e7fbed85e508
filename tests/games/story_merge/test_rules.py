from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit.testing import states
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.story_merge.rules import garden, moves
from ratna_models.games.story_merge.rules.game import RULES
from ratna_models.games.story_merge.rules.garden import Day
from ratna_models.games.story_merge.state import SECTION, State, Trophy
from ratna_models.play.results import AttemptResult, Outcome
from ratna_models.storage import ini_format

CHEQUERED = tuple(cell % 2 for cell in range(35))


def on(day, now=0):
    return State(play=states.at_level(RULES, 1, day, now))


def pair_of(level, now=0, **fields):
    return on(Day((level, level, *CHEQUERED[2:]), 1, **fields), now)


def shares(tokens):
    counts = Counter(tokens)
    assert set(counts) == {0, 1, 2}
    return [100 * counts[token] / counts.total() for token in range(3)]


def test_the_shares_of_a_new_board():
    tokens = (token for seed in range(1000) for token in garden.new_day(seed).tiles)
    assert shares(tokens) == pytest.approx([62, 28, 10], abs=0.7)


def test_the_shares_of_the_refills():
    day, seeds = pair_of(0).attempt, SeededRandom(7)
    tokens = (
        garden.merge(replace(day, random_state=seeds.draw()), 0, 1, 0).tiles[1]
        for _ in range(30_000)
    )
    assert shares(tokens) == pytest.approx([0.72 * each + 28 / 3 for each in (62, 28, 10)], abs=0.7)


@pytest.mark.parametrize(("level", "becomes"), [(0, 1), (3, 4), (4, 5), (5, 5)])
def test_the_source_grows_and_scores(level, becomes):
    state = moves.move(pair_of(level), 1, 0).state
    assert (state.attempt.tiles[1], state.attempt.score, state.best_score) == (
        becomes,
        level + 1,
        level + 1,
    )
    assert (Trophy.GOLDEN_GARDEN in state.trophies) == (level >= 4)


@pytest.mark.parametrize(("now", "combo"), [(1000, 4), (4499, 4), (4500, 1)])
def test_a_combo_lasts_three_and_a_half_seconds(now, combo):
    day = moves.move(pair_of(2, now, combo=3, merged_at_ms=1000), 0, 1).state.attempt
    assert (day.combo, day.score) == (combo, 3 * combo)


def test_unequal_neighbours_swap_and_others_do_nothing():
    state = on(Day(CHEQUERED, 1))
    assert moves.move(state, 0, 5).state.attempt == Day((1, *CHEQUERED[1:5], 0, *CHEQUERED[6:]), 1)
    for pair in ((0, 6), (4, 5), (0, 2), (0, -1), (34, 39), (3, 3)):
        assert moves.move(state, *pair).state == state


def test_chapters_open_at_8_18_and_32_merges():
    opened = {
        merges + 1: moves.move(pair_of(0, merges=merges), 0, 1).state.news for merges in range(60)
    }
    assert {merges: dialogs for merges, dialogs in opened.items() if dialogs} == {
        8: ("bright-path",),
        18: ("old-oak",),
        32: ("home-again",),
    }


def test_a_milestone_has_its_dialog_only_the_first_time():
    state = moves.move(pair_of(1, score=24), 0, 1).state
    assert state.news == (Trophy.FIRST_BLOOM, Trophy.COLOR_KEEPER)
    again = replace(pair_of(1, score=24), trophies=state.trophies)
    assert moves.move(again, 0, 1).state.news == ()


def test_with_no_pair_the_hint_is_a_swap_that_makes_one():
    day = Day(CHEQUERED, 1)
    assert garden.pairs(day) == []
    assert garden.pairs(garden.swap(day, *garden.hint(day)))


def test_a_new_day_keeps_the_trophies_and_is_recorded_only_once_it_cannot_be_taken_back():
    played = replace(
        pair_of(0, merges=32, score=150, now=9000),
        trophies=(Trophy.FIRST_BLOOM,),
        best_score=150,
    )
    session = states.session(RULES, played)
    session.restart()
    session.restart()
    fresh = session.state
    assert (fresh.begun, fresh.trophies, fresh.best_score) == (False, played.trophies, 150)
    session.take_back()
    assert (session.state, session.store.results) == (played, [])
    session.restart()
    session.commit(moves.move, *garden.pairs(session.state.attempt)[0])
    moved = session.state
    session.take_back()
    assert session.state == moved
    assert session.store.results == [
        AttemptResult("DMK4-7X3W", 4, Outcome.WON, score=150, active_ms=9000)
    ]


@given(st.integers(0, 2**64 - 1), st.lists(st.sampled_from(garden.GRID.pairs()), max_size=120))
def test_any_play_keeps_its_best_and_survives_saving(seed, pairs):
    state = states.session(RULES, seed=seed).state
    for now, pair in enumerate(pairs):
        state = moves.move(
            replace(state, play=replace(state.play, active_ms=now * 1000)), *pair
        ).state
    assert state.best_score == state.attempt.score
    assert len(state.trophies) == len(set(state.trophies))
    assert ini_format.decode(SECTION, ini_format.encode(SECTION, state)) == state
