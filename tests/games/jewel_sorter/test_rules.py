import itertools
import zlib
from collections import Counter
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit.testing import states
from ratna_models.games.jewel_sorter.content import CAMPAIGN, IDEAS
from ratna_models.games.jewel_sorter.rules import lesson, moves
from ratna_models.games.jewel_sorter.rules.explorer import PAIR
from ratna_models.games.jewel_sorter.rules.game import RULES, standing_of
from ratna_models.games.jewel_sorter.state import SECTION, Drop
from ratna_models.play.results import FirstTry, Outcome
from ratna_models.storage import ini_format

LEVELS = CAMPAIGN.levels
FIRST_TWENTY = LEVELS[:20]
every_level = pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.id)


def jewels(level):
    return lesson.of_level(level).jewels


def opened(number):
    session = states.session(RULES)
    session.open(CAMPAIGN.puzzle_of(LEVELS[number - 1]))
    return session


def play(number, missing=()):
    """Sorts the whole level, with one wrong drop first for each jewel in `missing`."""
    session = opened(number)
    for index, jewel in enumerate(jewels(LEVELS[number - 1])):
        if index in missing:
            session.commit(moves.drop, Drop(index, (jewel.box + 1) % 3))
        turn = session.commit(moves.drop, Drop(index, jewel.box))
    return turn


def test_the_lessons():
    assert [level.jewels for level in FIRST_TWENTY] == [9] * 7 + [12] * 7 + [15] * 6
    assert len({clue for level in FIRST_TWENTY for clue in IDEAS[level.idea].clues}) == 60
    timers = {level.number: level.challenge.seconds for level in FIRST_TWENTY if level.challenge}
    assert timers == {17: 45, 18: 0, 19: 50, 20: 60}
    assert [level.number for level in FIRST_TWENTY if level.theme == "cove"] == [5, 10, 15, 20]


def test_the_jewels_boxes_never_change_because_saves_name_jewels_by_number():
    boxes = "".join(str(jewel.box) for level in FIRST_TWENTY for jewel in jewels(level))
    assert zlib.crc32(boxes.encode()) == 1801671514


@every_level
def test_nothing_but_the_rule_predicts_the_box(level):
    by_box = [[each for each in jewels(level) if each.box == box] for box in range(3)]
    for look in ("color", "shape", "size"):
        mixes = [Counter(getattr(each, look) for each in group) for group in by_box]
        if look == level.idea:
            assert [set(mix) for mix in mixes] == [{clue} for clue in IDEAS[level.idea].clue_ids]
        elif (look, level.idea) == ("color", "warmth"):
            assert [set(mix) for mix in mixes] == [{"red", "yellow"}, {"blue"}, {"grey"}]
        else:
            assert mixes[0] == mixes[1] == mixes[2]
            assert len(mixes[0]) == 3

    # Guessing from a jewel's row, column or number does little better than chance.
    for place in (lambda n, j: int(j.x), lambda n, j: int(j.y), lambda n, j: n % 3):
        groups = {}
        for number, jewel in enumerate(jewels(level)):
            groups.setdefault(place(number, jewel), Counter())[jewel.box] += 1
        assert sum(max(group.values()) for group in groups.values()) <= level.jewels * 5 / 9


@every_level
def test_no_two_cells_overlap(level):
    for a, b in itertools.combinations(jewels(level), 2):
        assert max(abs(a.x - b.x), abs(a.y - b.y)) > 0.999


@pytest.mark.parametrize(("misses", "stars"), [(0, 3), (1, 2), (2, 2), (3, 1)])
def test_stars_go_by_first_tries_and_mistakes_cost_no_points(misses, stars):
    state = play(1, range(misses)).state
    assert (state.stars, standing_of(state.play).score) == ({"color": stars}, 9)


def test_the_streak_bonus_starts_at_the_third_and_sixth_and_a_miss_ends_it():
    assert standing_of(play(18).state.play).score == 2 * 1 + 3 * 2 + 10 * 3
    standing = standing_of(play(18, {4}).state.play)
    assert (standing.score, standing.streak, standing.mistakes) == (6 + 26, 11, 1)
    assert standing_of(play(16).state.play).score == 15


def test_the_result_holds_each_first_try():
    result = play(3, {0}).result
    box = jewels(LEVELS[2])[0].box
    assert (result.outcome, len(result.first_tries)) == (Outcome.WON, 9)
    assert result.first_tries[0] == FirstTry(
        IDEAS["size"].clue_ids[box], IDEAS["size"].clue_ids[(box + 1) % 3], False
    )


@given(
    st.integers(1, 20), st.lists(st.tuples(st.integers(-1, 15), st.integers(-1, 3)), max_size=80)
)
def test_any_drops_place_each_jewel_once_and_survive_saving(level, drops):
    state = opened(level).state
    for jewel, box in drops:
        state, _, _ = moves.drop(state, Drop(jewel, box))
    placed = standing_of(state.play).placed
    assert len(placed) == len(set(placed))
    assert set(placed) == {
        n for n, each in enumerate(jewels(LEVELS[level - 1])) if (n, each.box) in drops
    }
    assert ini_format.decode(SECTION, ini_format.encode(SECTION, state)) == state


@pytest.mark.parametrize("level_waits", [False, True])
def test_a_win_is_put_away_in_one_write(level_waits):
    session = opened(2) if level_waits else states.session(RULES)
    waiting, puzzle = session.state.play, PAIR.puzzle()
    session.open(puzzle)
    for index, jewel in enumerate(PAIR.generate(puzzle).jewels):
        session.commit(moves.drop, Drop(index, jewel.box))
    with patch.object(session.store, "save") as save:
        session.put_away()
    assert (session.state.play, session.state.suspended, save.call_count) == (waiting, (), 1)
