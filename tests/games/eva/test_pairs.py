"""Where Book Two makes a special, and what two of them do together."""

import pytest

from ratna_models.games.eva.rules.board import SHAPE, Special
from ratna_models.games.eva.rules.book_two import swaps
from ratna_models.games.eva.rules.steps import Clear, Fusion, Pair, Rebound, Swap, Tally
from support.eva import book_two_board, play_swap, steps_of


def lines(rows, columns):
    return {cell for cell in SHAPE.cells if cell // 8 in rows or cell % 8 in columns}


def joined(first, second):
    """Moves the one in 26 on to the one in 27. The other rubies are in 0, 14 and 63."""
    drawing = f"R \n . . . . . . R \n . \n . . {first} {second} \n . \n . \n . \n . . . . . . . R"
    swap, fusion, clear, *_ = play_swap(drawing, 26, 27).steps
    assert (swap, type(fusion), clear.fusion) == (Swap(26, 27), Fusion, fusion)
    return fusion, clear


@pytest.mark.parametrize(
    ("drawing", "swap", "made"),
    [
        ("R . R R \n . R", (9, 1), {1: Special.ROW}),
        ("R . R R \n . R", (1, 9), {1: Special.ROW}),
        ("R \n . R \n R \n R", (9, 8), {8: Special.COLUMN}),
        ("R R . R \n . . R \n . . R", (3, 2), {2: Special.NOVA}),
        ("R R . R R \n . . R", (10, 2), {2: Special.RAINBOW}),
    ],
)
def test_a_special_is_made_where_the_crystal_was_moved_to(drawing, swap, made):
    assert play_swap(drawing, *swap).steps[1].made == made


@pytest.mark.parametrize(
    ("drawing", "places"), [("R R R R", [2]), ("Rv R Rv R", [1]), ("Rv Rv Rv Rv", [])]
)
def test_a_cascade_makes_it_at_the_centre_but_never_in_a_vine(drawing, places):
    assert list(swaps.match_clear(book_two_board(drawing), Tally(), 2).made) == places


@pytest.mark.parametrize(
    ("first", "second", "pair", "cleared"),
    [
        ("-", "-", Pair.CROSS, lines([3], [3])),
        ("|", "-", Pair.CROSS, lines([3], [3])),
        ("|", "*", Pair.WIDE_CROSS, lines([2, 3, 4], [2, 3, 4])),
        ("*", "-", Pair.WIDE_CROSS, lines([2, 3, 4], [2, 3, 4])),
        ("*", "*", Pair.SUPERNOVA, set(SHAPE.cells) - lines([0, 6, 7], [0, 6, 7])),
        ("@", "@", Pair.WHOLE_BOARD, set(SHAPE.cells)),
    ],
)
def test_a_pair_goes_off_where_the_two_meet(first, second, pair, cleared):
    fusion, clear = joined(first, second)
    assert (fusion, clear.cells, clear.tally.pairs) == (Fusion(pair, 27, 26, {}), cleared, 1)


@pytest.mark.parametrize("order", [("@", "R"), ("R", "@")])
def test_a_rainbow_takes_the_colour_of_a_plain_crystal_and_is_counted_as_no_pair(order):
    fusion, clear = joined(*order)
    assert (fusion.pair, clear.cells) == (Pair.ONE_COLOR, {0, 14, 26, 27, 63})
    assert clear.tally.pairs == 0


def test_a_rainbow_and_a_line_turn_that_colour_into_rows_and_columns():
    fusion, clear = joined("@", "R|")
    assert fusion.pair is Pair.LINE_STORM
    assert fusion.charged == {0: Special.ROW, 14: Special.COLUMN, 63: Special.ROW}
    assert clear.cells == {27} | lines([0, 7], [2, 6])
    assert (clear.tally.pairs, clear.tally.lines) == (1, 0)


def test_a_rainbow_and_a_nova_turn_that_colour_into_novas():
    fusion, clear = joined("R*", "@")
    assert (fusion.pair, fusion.charged) == (
        Pair.NOVA_STORM,
        dict.fromkeys((0, 14, 63), Special.NOVA),
    )
    assert clear.cells == {near for at in (0, 14, 27, 63) for near in SHAPE.square_round(at, 1)}


def test_a_storm_only_frees_a_crystal_in_a_vine():
    _, fusion, clear, *_ = play_swap("@ R- \n . \n . . Rv", 0, 1).steps
    assert (fusion.charged, clear.freed, clear.cells) == ({}, {18}, set(range(8)))


def test_a_pair_sets_off_the_specials_that_it_reaches():
    clear = steps_of(play_swap("- - . . . . . |", 0, 1), Clear)[0]
    assert clear.cells == lines([0], [1, 7])


def test_two_rainbows_take_a_layer_of_everything_but_the_shards():
    clear = steps_of(play_swap("@ @ 2 v s x H _", 0, 1), Clear)[0]
    assert clear.cells == set(SHAPE.cells) - {3, 6, 7}
    assert (clear.thawed, clear.freed, clear.tally.shards) == ({2}, {3}, 0)


@pytest.mark.parametrize("drawing", ["- .", "* .", "@ H", "@ s", "@ v"])
def test_these_are_no_pair(drawing):
    assert play_swap(drawing, 0, 1).steps == [Rebound(0, 1)]
