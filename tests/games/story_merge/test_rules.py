from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.story_merge.rules import garden
from ratna_models.games.story_merge.rules import moves as rules
from ratna_models.games.story_merge.rules.garden import Day
from ratna_models.games.story_merge.state import SECTION, State, Trophy
from ratna_models.play.results import AttemptResult, Outcome
from ratna_models.storage import ini_format

CHEQUERED = tuple(cell % 2 for cell in range(35))


def pair_of(level, **fields):
    return State(Day((level, level, *CHEQUERED[2:]), 1, **fields))


def shares(tokens):
    counts = Counter(tokens)
    assert set(counts) == {0, 1, 2}
    return [100 * counts[token] / counts.total() for token in range(3)]


def test_the_shares_of_a_new_board():
    tokens = (token for seed in range(1000) for token in garden.dawn(seed).tiles)
    assert shares(tokens) == pytest.approx([62, 28, 10], abs=0.7)


def test_the_shares_of_the_refills():
    day, seeds = pair_of(0).day, SeededRandom(7)
    tokens = (
        garden.merge(replace(day, generator_state=seeds.draw()), 0, 1, 0).tiles[1]
        for _ in range(30_000)
    )
    assert shares(tokens) == pytest.approx([0.72 * each + 28 / 3 for each in (62, 28, 10)], abs=0.7)


@pytest.mark.parametrize(("level", "becomes"), [(0, 1), (3, 4), (4, 5), (5, 5)])
def test_the_source_grows_and_scores(level, becomes):
    state = rules.move(pair_of(level), 1, 0, 0).state
    assert (state.day.tiles[1], state.day.score, state.best_score) == (
        becomes,
        level + 1,
        level + 1,
    )
    assert (Trophy.GOLDEN_GARDEN in state.trophies) == (level >= 4)


@pytest.mark.parametrize(("now", "combo"), [(1000, 4), (4499, 4), (4500, 1)])
def test_a_combo_lasts_three_and_a_half_seconds(now, combo):
    day = rules.move(pair_of(2, combo=3, merged_at_ms=1000), 0, 1, now).state.day
    assert (day.combo, day.score) == (combo, 3 * combo)


def test_unequal_neighbours_swap_and_others_do_nothing():
    state = State(Day(CHEQUERED, 1))
    assert rules.move(state, 0, 5, 0).state.day == Day((1, *CHEQUERED[1:5], 0, *CHEQUERED[6:]), 1)
    for pair in ((0, 6), (4, 5), (0, 2), (0, -1), (34, 39), (3, 3)):
        assert rules.move(state, *pair, 0).state == state


def test_chapters_open_at_8_18_and_32_merges():
    opened = {
        merges + 1: rules.move(pair_of(0, merges=merges), 0, 1, 0).state.dialogs
        for merges in range(60)
    }
    assert {merges: dialogs for merges, dialogs in opened.items() if dialogs} == {
        8: (2,),
        18: (3,),
        32: (4,),
    }


def test_a_milestone_has_its_dialog_only_the_first_time():
    state = rules.move(pair_of(1, score=24), 0, 1, 0).state
    assert state.dialogs == (Trophy.FIRST_BLOOM, Trophy.COLOR_KEEPER)
    again = replace(pair_of(1, score=24), trophies=state.trophies)
    assert rules.move(again, 0, 1, 0).state.dialogs == ()


def test_with_no_pair_the_hint_is_a_swap_that_makes_one():
    day = Day(CHEQUERED, 1)
    assert garden.pairs(day) == []
    assert garden.pairs(garden.swap(day, *garden.hint(day)))


def test_a_new_day_keeps_the_trophies_and_is_recorded_only_once_it_cannot_be_taken_back():
    played = replace(
        pair_of(0, merges=32, score=150, active_ms=9000),
        trophies=(Trophy.FIRST_BLOOM,),
        best_score=150,
    )
    fresh = rules.new_day(rules.new_day(played, 1).state, 2).state
    assert (fresh.day, fresh.trophies, fresh.best_score) == (garden.dawn(2), played.trophies, 150)
    assert rules.take_back(fresh) == (played, None)
    moved, ending = rules.move(fresh, 0, 1, 0)
    assert ending == AttemptResult("DMK4-7X3W", 4, Outcome.WON, score=150, active_ms=9000)
    assert rules.take_back(moved).state == moved


@given(st.integers(0, 2**64 - 1), st.lists(st.sampled_from(garden.GRID.pairs()), max_size=120))
def test_any_play_keeps_its_best_and_survives_saving(seed, moves):
    state = rules.new_day(State(), seed).state
    for now, pair in enumerate(moves):
        state = rules.move(state, *pair, now * 1000).state
    assert state.best_score == state.day.score
    assert len(state.trophies) == len(set(state.trophies))
    assert ini_format.decode(SECTION, ini_format.encode(SECTION, state)) == state
