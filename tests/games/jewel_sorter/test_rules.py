import itertools
import zlib
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratna_models.games.jewel_sorter.rules import attempt
from ratna_models.games.jewel_sorter.rules import moves as rules
from ratna_models.games.jewel_sorter.rules.attempt import Attempt, Drop
from ratna_models.games.jewel_sorter.rules.layout import jewels
from ratna_models.games.jewel_sorter.rules.levels import LEVELS
from ratna_models.games.jewel_sorter.state import SECTION, State
from ratna_models.play.results import FirstTry, Outcome
from ratna_models.storage import ini_format

every_level = pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.rule)


def play(level, missing=()):
    """Sorts the whole level, with one wrong drop first for each jewel in `missing`."""
    state = State((1,) * (level - 1), Attempt(level))
    for index, jewel in enumerate(jewels(LEVELS[level - 1])):
        if index in missing:
            state, _ = rules.drop(state, Drop(index, (jewel.box + 1) % 3))
        state, ending = rules.drop(state, Drop(index, jewel.box))
    return state, ending


def test_the_lessons():
    assert [level.jewel_count for level in LEVELS] == [9] * 7 + [12] * 7 + [15] * 6
    assert len({clue for level in LEVELS for clue in level.clues}) == 60
    assert [(each.number, each.seconds) for each in LEVELS if each.challenge] == [
        (17, 45),
        (18, 0),
        (19, 50),
        (20, 60),
    ]
    assert [level.number for level in LEVELS if level.theme == "cove"] == [5, 10, 15, 20]


def test_the_jewels_boxes_never_change_because_saves_name_jewels_by_number():
    boxes = "".join(str(jewel.box) for level in LEVELS for jewel in jewels(level))
    assert zlib.crc32(boxes.encode()) == 1801671514


@every_level
def test_nothing_but_the_rule_predicts_the_box(level):
    by_box = [[each for each in jewels(level) if each.box == box] for box in range(3)]
    for look in ("color", "shape", "size"):
        mixes = [Counter(getattr(each, look) for each in group) for group in by_box]
        if look == level.rule:
            assert [set(mix) for mix in mixes] == [{clue} for clue in level.clues]
        elif (look, level.rule) == ("color", "warmth"):
            assert [set(mix) for mix in mixes] == [{"red", "yellow"}, {"blue"}, {"grey"}]
        else:
            assert mixes[0] == mixes[1] == mixes[2]
            assert len(mixes[0]) == 3

    # Guessing from a jewel's row, column or number does little better than chance.
    for place in (lambda n, j: int(j.x), lambda n, j: int(j.y), lambda n, j: n % 3):
        groups = {}
        for number, jewel in enumerate(jewels(level)):
            groups.setdefault(place(number, jewel), Counter())[jewel.box] += 1
        assert sum(max(group.values()) for group in groups.values()) <= level.jewel_count * 5 / 9


@every_level
def test_no_two_cells_overlap(level):
    for a, b in itertools.combinations(jewels(level), 2):
        assert max(abs(a.x - b.x), abs(a.y - b.y)) > 0.999


@pytest.mark.parametrize(("misses", "stars"), [(0, 3), (1, 2), (2, 2), (3, 1)])
def test_stars_go_by_first_tries_and_mistakes_cost_no_points(misses, stars):
    state, _ = play(1, range(misses))
    assert (state.stars, attempt.standing(state.attempt).score) == ((stars,), 9)


def test_the_streak_bonus_starts_at_the_third_and_sixth_and_a_miss_ends_it():
    assert attempt.standing(play(18)[0].attempt).score == 2 * 1 + 3 * 2 + 10 * 3
    standing = attempt.standing(play(18, {4})[0].attempt)
    assert (standing.score, standing.streak, standing.mistakes) == (6 + 26, 11, 1)
    assert attempt.standing(play(16)[0].attempt).score == 15


def test_the_result_holds_each_first_try():
    _, ending = play(3, {0})
    box = jewels(LEVELS[2])[0].box
    assert (ending.outcome, len(ending.first_tries)) == (Outcome.WON, 9)
    assert ending.first_tries[0] == FirstTry(
        LEVELS[2].clues[box], LEVELS[2].clues[(box + 1) % 3], False
    )


def test_starting_resumes_the_same_level_and_abandons_another():
    state = State((3,), Attempt(1, (Drop(0, 0),)))
    assert rules.start(state, 1) == rules.start(state, 3) == (state, None)
    assert rules.start(state, 2).ending.outcome is Outcome.ABANDONED


@given(
    st.integers(1, 20), st.lists(st.tuples(st.integers(-1, 15), st.integers(-1, 3)), max_size=80)
)
def test_any_drops_place_each_jewel_once_and_survive_saving(level, drops):
    state = State((1,) * 19, Attempt(level))
    for jewel, box in drops:
        state, _ = rules.drop(state, Drop(jewel, box))
    placed = attempt.standing(state.attempt).placed
    assert len(placed) == len(set(placed))
    assert set(placed) == {
        n for n, each in enumerate(jewels(LEVELS[level - 1])) if (n, each.box) in drops
    }
    assert ini_format.decode(SECTION, ini_format.encode(SECTION, state)) == state
