"""A lesson of the path in a session: its drops, its help, its result and its record."""

from dataclasses import replace
from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from kit.testing import states
from ratna_models.games.jewel_sorter.rules import moves as jewel_moves
from ratna_models.games.jewel_sorter.rules.game import RULES
from ratna_models.games.jewel_sorter.rules.path import marking, moves
from ratna_models.games.jewel_sorter.state import SECTION, Drop, LessonRecord, State, summarize
from ratna_models.play.puzzle import read_code
from ratna_models.play.results import FirstTry
from support.path import PUZZLES


def opened(lesson_id="count-10"):
    session = states.session(RULES)
    session.open(read_code(PUZZLES[lesson_id].code))
    return session, marking.slots(marking.rounds_of(session.state.current))


def put(session, piece, box):
    return session.commit(moves.drop, Drop(piece, box), session.today)


def test_first_tries_are_recorded_by_skill_and_help_counts_only_before_a_try():
    session, slots = opened()
    session.commit(moves.note_help, 0)
    put(session, 1, (slots[1].box + 1) % 3)
    session.commit(moves.note_help, 1)
    for piece, slot in enumerate(slots):
        put(session, piece, slot.box)
    (result,) = session.store.results
    right = FirstTry("counting", "counting", False)
    assert result.first_tries == (
        replace(right, glowed=True),
        replace(right, chosen=""),
        *[right] * 7,
    )
    assert (result.hints, result.stars, result.code) == (1, 2, PUZZLES["count-10"].code)
    assert session.state.lessons == {"count-10": LessonRecord(1, 1, session.today, 2, 1, True)}
    assert summarize(session.state)[1:4] == (1, 135, 2)


def test_three_hinted_tries_are_no_mastery():
    session, slots = opened()
    for piece, slot in enumerate(slots):
        if piece < 3:
            session.commit(moves.note_help, piece)
        put(session, piece, slot.box)
    assert session.state.lessons["count-10"].passes == 0


def test_only_a_piece_on_the_table_can_be_put_and_only_in_a_box_that_is_there():
    session, slots = opened()
    put(session, 0, slots[0].box)
    before = session.state
    for piece, box in ((0, 0), (3, slots[3].box), (-1, 0), (99, 0), (1, 3), (1, -1)):
        put(session, piece, box)
    session.commit(jewel_moves.drop, Drop(1, 0))
    assert session.state == before


def test_a_lesson_left_half_way_comes_back_as_it_was_and_a_finished_one_is_dealt_again():
    session, slots = opened()
    put(session, 0, slots[0].box)
    left = session.state.attempt
    session = states.session(RULES, session.state, seed=2)
    session.open(PUZZLES["count-10"])
    assert session.state.attempt == left
    for piece, slot in enumerate(slots):
        put(session, piece, slot.box)
    session.open(PUZZLES["count-10"])
    assert (session.state.attempt.drops, session.state.attempt.seed == left.seed) == ((), False)


small = st.integers(1, 3)
records = st.builds(
    LessonRecord,
    small,
    small,
    st.dates(date(2027, 1, 1), date(2027, 1, 3)),
    small,
    small,
    st.booleans(),
)
saves = st.dictionaries(st.sampled_from("abc"), records).map(lambda found: State(lessons=found))


@given(saves, saves, saves)
def test_records_merge_alike_in_any_order_and_lose_no_star(one, two, three):
    merged = SECTION.merged
    whole = merged(merged(one, two), three)
    assert whole == merged(three, merged(two, one)) == merged(whole, two)
    assert all(whole.lessons[name].stars >= each.stars for name, each in two.lessons.items())
