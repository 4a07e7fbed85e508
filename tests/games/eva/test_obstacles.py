"""What breaks each of Book Two's obstacles, and what the shadow does if nothing breaks it."""

from dataclasses import replace

import pytest

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules import advice
from ratna_models.games.eva.rules import attempt as attempts
from ratna_models.games.eva.rules.board import Kind
from ratna_models.games.eva.rules.book_two import cascade, swaps
from ratna_models.games.eva.rules.boosters import Booster
from ratna_models.games.eva.rules.clearing import marked_by
from ratna_models.games.eva.rules.objective import Aim, Goal
from ratna_models.games.eva.rules.steps import Clear, Rebound, Settled, Spread, Tally
from support.eva import book_two_board, on_board, play_swap, steps_of


def matched(drawing):
    """The first clear of a picture that has a run, and the board with its marks."""
    board = book_two_board(drawing)
    clear = swaps.match_clear(board, Tally())
    return clear, marked_by(clear, board)


def test_frost_loses_a_layer_under_a_match_and_none_beside_it():
    clear, board = matched("R1 R2 R 1")
    assert (clear.tally.frost, board.frost, board.thick_frost) == (2, {1, 3}, set())


def test_frost_thaws_under_a_new_special_and_under_a_blast():
    clear, board = matched("R- R R1 R . 1")
    assert (list(clear.made), clear.thawed, board.frost) == ([2], {2, 5}, set())


def test_a_vine_takes_the_hit_for_its_crystal_and_the_frost_beneath():
    clear, board = matched("R Rv1 R v")
    assert (clear.cells, clear.tally.vines, clear.tally.collected[Kind.RUBY]) == ({0, 2}, 1, 2)
    assert (board.vines, board.frost) == ({3}, {1})


def test_a_freed_crystal_falls_with_the_rest():
    move = play_swap("Rv . \n R . \n . R", 17, 16)
    fall = move.steps[2]
    assert [route.cells for route in fall.routes if not route.new] == [(0, 8, 16)]


@pytest.mark.parametrize("held", ["v", "s", "x"])
def test_what_is_fixed_cannot_be_swapped_even_to_make_a_run(held):
    assert steps_of(play_swap("R R . R", 3, 2), Clear)
    assert play_swap(f"R R {held} R", 3, 2).steps == [Rebound(3, 2)]


def test_a_hole_is_no_place_to_swap_to_and_parts_a_run():
    assert play_swap("R R _ R", 3, 2).steps == []
    assert swaps.match_clear(book_two_board("R R _ R"), Tally()) is None


@pytest.mark.parametrize(("mark", "count"), [("s", "stones"), ("x", "shadows")])
def test_a_match_breaks_what_is_beside_it_and_not_on_the_slant(mark, count):
    clear, board = matched(f"R R R {mark}1 \n . {mark} . {mark}")
    assert (clear.cells, getattr(clear.tally, count), board.frost) == ({0, 1, 2, 3, 9}, 2, {3})


def test_a_blast_breaks_what_it_crosses_and_not_what_is_beside_it_nor_a_shard():
    clear, _ = matched("R- R R . s H x v \n . . . . . . s")
    assert (clear.cells, clear.freed) == ({0, 1, 2, 3, 4, 6}, {7})


@pytest.mark.parametrize(("rows_above", "beneath"), [(6, ""), (5, "_")])
def test_a_shard_leaves_from_the_last_cell_of_its_column(rows_above, beneath):
    row = 8 * (rows_above + 1)
    move = play_swap(".\n" * rows_above + f"H \n R R . R \n {beneath}", row + 3, row + 2)
    first, second, *_ = steps_of(move, Clear)
    assert (first.tally.shards, second.tally.shards) == (0, 1)
    assert Kind.SHARD not in move.attempt.board.kinds


def test_a_shard_can_be_swapped_home_for_a_match():
    move = play_swap(".\n" * 6 + "H R R \n R", 48, 56)
    assert (move.steps[1].cells, move.steps[1].tally.shards) == ({48, 49, 50, 56}, 1)


def test_the_bots_see_no_broken_obstacle_in_a_shard_that_only_moves_aside():
    def worth(drawing):
        return advice.headway(*on_board(book_two_board(drawing), Goal(Aim.NOVA, 1)), (2, 3))[0]

    assert worth("R R H R") == worth("R R . R H")


# Swapping 3 and 2 matches far from the shadow in 40, whose one plain, loose neighbour is 48.
SHADOWED = "R R . R \n . \n . \n . \n v \n x * \n ."


def test_a_shadow_that_is_not_hit_spreads_and_raises_the_goal():
    goal = Goal(Aim.SHADOW, 1)
    attempt, steps = play_swap(SHADOWED, 3, 2, goal)
    assert steps[-1] == Spread(40, 48, attempt.tally)
    assert goal.needed(attempt.tally) == attempt.board.kinds.count(Kind.SHADOW) == 2


def test_it_takes_any_plain_loose_crystal_beside_it_and_nothing_else():
    board = book_two_board(". v . . . s \n * x . . H x _ \n . 1 . . . . . @")
    settled = Settled(board, Tally(), [])
    spreads = (cascade.spread_shadow(Tally(), settled, SeededRandom(seed)) for seed in range(30))
    assert {each.steps[0][:2] for each in spreads} == {(9, 10), (9, 17), (13, 21)}


def test_a_hit_on_any_shadow_holds_them_all_back():
    move = play_swap("R R . R \n x \n . \n . \n . \n x", 3, 2)
    assert (move.attempt.board.cells_of(Kind.SHADOW), move.attempt.tally.spread) == ([40], 0)


def test_the_shadow_has_no_turn_after_a_win_a_booster_or_a_rebound():
    hammered = attempts.boost(*on_board(book_two_board(SHADOWED)), Booster.HAMMER, 7)
    for move in (
        play_swap(SHADOWED, 3, 2, Goal(Aim.COLLECT, 3)),
        hammered,
        play_swap(SHADOWED, 6, 7),
    ):
        assert move.steps
        assert move.attempt.board.cells_of(Kind.SHADOW) == [40]


def test_a_shadow_that_is_walled_in_stays_as_it_is():
    assert not steps_of(play_swap("R R . R . . s x \n . . . . . . . H", 3, 2), Spread)


@pytest.mark.parametrize(
    ("mark", "cleared", "counted"),
    [
        ("2", {0}, {"frost": 1}),
        ("v1", set(), {"vines": 1}),
        ("s1", {0}, {"stones": 1}),
        ("x", {0}, {"shadows": 1}),
    ],
)
def test_the_hammer_takes_one_obstacle_and_none_beside_it(mark, cleared, counted):
    move = attempts.boost(*on_board(book_two_board(f"{mark} s")), Booster.HAMMER, 0)
    clear = move.steps[0]
    assert replace(clear.tally, score=0, collected=Tally().collected) == Tally(**counted)
    assert (clear.cells, move.attempt.moves_left, move.attempt.boosters_used) == (cleared, 19, 1)


@pytest.mark.parametrize("mark", ["H", "_"])
def test_the_hammer_is_not_spent_on_a_shard_or_a_hole(mark):
    objective, attempt = on_board(book_two_board(mark))
    assert attempts.boost(objective, attempt, Booster.HAMMER, 0) == (attempt, [])


@pytest.mark.parametrize(
    ("booster", "reach"),
    [
        (Booster.WAND, {*range(8), *range(2, 64, 8)}),
        (Booster.BOMB, {*range(5), *range(8, 13), *range(16, 21)}),
    ],
)
def test_a_wide_booster_works_from_a_hole_and_spares_only_shards_and_held_crystals(booster, reach):
    clear = attempts.boost(*on_board(book_two_board("s x _ H v \n . . 1")), booster, 2).steps[0]
    assert (clear.cells, clear.freed, clear.thawed) == (reach - {2, 3, 4}, {4}, {10})


def test_the_orb_takes_the_commonest_crystal_though_there_are_more_stones():
    board = book_two_board("s s s s s s s s \n" * 5 + "R R s R R s R Rv")
    clear = attempts.boost(*on_board(board), Booster.ORB, 0).steps[0]
    assert (clear.cells, clear.freed) == ({40, 41, 43, 44, 46}, {47})
