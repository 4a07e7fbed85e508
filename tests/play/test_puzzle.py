from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratna_mela.catalog import GAMES
from ratna_models.play.game_entry import game_of
from ratna_models.play.levels import Level, Track
from ratna_models.play.puzzle import SEEDS, CodeError, Puzzle, PuzzleKind, read_code
from ratna_models.play.results import Outcome
from ratna_models.play.stamps import Stamps
from ratna_models.play.state import Mode, Play

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
puzzles = st.builds(
    Puzzle,
    st.sampled_from(ALPHABET),
    st.integers(0, 63),
    st.integers(0, SEEDS - 1),
    st.integers(1, 4),
)


@given(puzzles)
def test_a_code_is_read_however_it_is_typed(puzzle):
    code = puzzle.code
    for typed in (
        code,
        code.lower().replace("-", ""),
        f"  {' '.join(code)}\n",
        code.replace("-", " – "),
        code.replace("0", "O").replace("1", "l"),
        code.replace("0", "o").replace("1", "I"),
        code.translate(str.maketrans("0123456789", "०१२३४५६७८९")),
    ):
        assert read_code(typed) == puzzle


@given(puzzles)
def test_any_one_slip_or_swap_is_caught(puzzle):
    code = puzzle.code.replace("-", "")
    slips = {code[:at] + other + code[at + 1 :] for at in range(8) for other in ALPHABET}
    swaps = {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(7)}
    for typed in (slips | swaps) - {code}:
        with pytest.raises(CodeError, match="slip"):
            read_code(typed)


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("", "length"),
        ("ABCD-EFG", "length"),
        ("ABCD-EFGU", "character"),
        ("कखगघ-1234", "character"),
        (Puzzle("F", version=2).code, "unknown"),
        (Puzzle("F", setting=63).code, "unknown"),
        (Puzzle("X").code, "unknown"),
    ],
)
def test_a_refusal_names_its_cause(typed, problem):
    with pytest.raises(CodeError, match=problem):
        game_of(read_code(typed), GAMES)


def test_level_codes_count_on_past_64_and_stop_at_the_last_level():
    track = Track("long", "X", [Level(id=f"level-{n}", number=n) for n in range(1, 131)])
    read = [read_code(track.puzzle_of(level).code) for level in track.levels]
    assert [track.level_of(puzzle) for puzzle in read] == track.levels
    assert read[63:65] == [Puzzle("X", 63, 0), Puzzle("X", 0, 1)]
    assert all(map(track.kind.makes, read))
    assert not any(map(track.kind.makes, (Puzzle("X", 2, 2), Puzzle("X", 0, SEEDS - 1))))
    assert Play(read[-1], Mode.CAMPAIGN, None).result(Outcome.WON).level == 130


def test_no_two_generators_share_a_kind():
    kinds = [kind.letter for game in GAMES for kind in game.load_rules().kinds]
    assert [letter for letter in kinds if kinds.count(letter) > 1] == []


def test_a_new_generator_leaves_old_codes_and_every_days_puzzle_as_they_were():
    old = PuzzleKind("X", 1, (lambda _: "first",))
    new = PuzzleKind("X", 1, (*old.generators, lambda _: "second"))
    shared, fresh = read_code(old.puzzle(0, 5).code), read_code(new.puzzle(0, 5).code)
    assert (new.generate(shared), new.generate(fresh)) == ("first", "second")
    assert (new.makes(shared), new.makes(fresh), old.makes(fresh)) == (True, True, False)
    assert new.puzzle(0, 5, date(2027, 1, 1)) == old.puzzle(0, 5, date(2027, 1, 1))


@given(st.lists(st.dates(), max_size=20))
def test_stamps_are_kept_whatever_the_clock_does(days):
    stamps = Stamps()
    for day in days:
        stamps = stamps.plus("eva", day)
    assert stamps.count == len(set(days))
    assert all(stamps.has("eva", day) and not stamps.has("gem-flip", day) for day in days)
    other = date(2026, 5, 1) + timedelta(len(days))
    assert stamps.has("eva", other) == (other in days)
