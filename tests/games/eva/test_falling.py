"""How Book Two's boards fill their gaps, and find a move when they have none."""

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules import attempt as attempts
from ratna_models.games.eva.rules.board import CRYSTALS, SHAPE, Kind, Special
from ratna_models.games.eva.rules.book_two import dealing, falling, swaps
from ratna_models.games.eva.rules.boosters import Booster
from ratna_models.games.eva.rules.steps import Clear, Route, Shuffle
from support.eva import book_two_board, on_board


def routes(drawing, *emptied):
    return set(falling.refill(book_two_board(drawing), frozenset(emptied), SeededRandom(1)).routes)


def hammered(drawing, cell):
    return attempts.boost(*on_board(book_two_board(drawing)), Booster.HAMMER, cell)


def test_a_column_falls_together_and_new_crystals_follow_one_by_one():
    assert routes(".", 8, 16) == {
        Route((0, 8, 16)),
        Route((-8, 0, 8), new=True),
        Route((-8, 0), start=1, new=True),
    }


def test_crystals_fall_past_holes_and_enter_at_the_first_cell_of_a_column():
    assert routes("_ \n . \n _ \n _ \n .", 32) == {Route((8, 32)), Route((0, 8), new=True)}


def test_a_crystal_slides_round_a_stone_a_vine_or_a_shadow():
    for block in "svx":
        assert routes(block, 8) == {Route((1, 8)), Route((-7, 1), new=True)}


def test_a_shard_slides_too():
    assert Route((1, 8)) in routes("s H", 8)


def test_nothing_slides_round_the_edge_of_the_board():
    assert routes(". . . . . . s s", 15) == {Route((15, 15), new=True)}
    assert routes(". \n s s", 16) == {Route((16, 16), new=True)}


def test_a_crystal_that_can_fall_straight_does_so_before_it_slides():
    assert routes(". s s", 8, 9) == {
        Route((0, 8)),
        Route((-8, 0, 9), new=True),
        Route((-8, 0), start=1, new=True),
    }


def test_left_and_right_take_turns_to_slide():
    slid = {route.cells for route in routes(". s . \n s . s", 9, 17) if not route.new}
    assert slid == {(2, 9, 17), (0, 9)}


def test_in_a_sealed_pocket_crystals_fall_and_then_grow_in_place():
    assert routes("s s s s s s s s \n . s", 16) == {Route((8, 16)), Route((8, 8), 1, new=True)}


def test_new_crystals_have_only_the_boards_colours():
    board = book_two_board(".", CRYSTALS[2:])
    fall = falling.refill(board, frozenset(SHAPE.cells), SeededRandom(1))
    assert set(fall.board.kinds) == set(CRYSTALS[2:])


def test_a_reshuffle_is_free_and_moves_only_loose_crystals():
    # Freeing the vine in 0 brings no new crystal, and the quiet board has no move.
    drawing = "v s x H v _ 2 *"
    move, before = hammered(drawing, 0), book_two_board(drawing)
    assert [type(step) for step in move.steps] == [Clear, Shuffle]
    after = move.attempt.board
    assert swaps.playable(after)
    assert (after.cells[1:6], after.vines, after.thick_frost) == (before.cells[1:6], {4}, {6})
    assert (sorted(after.cells), move.attempt.tally.score) == (sorted(before.cells), 0)


def test_crystals_that_no_order_would_suit_change_colour_and_keep_their_specials():
    after = dealing.reshuffle(book_two_board("R* " + "R R R R R R R \n R " * 7), SeededRandom(1))
    assert swaps.playable(after.board)
    assert [cell.special for cell in after.board.cells if cell.special] == [Special.NOVA]


def test_with_no_room_for_a_move_the_whole_board_is_cleared():
    move = hammered("v x s s s s s s \n" + "s s s s s s s s \n" * 7, 0)
    assert move.steps[1].cells == set(SHAPE.cells)
    assert (move.attempt.tally.stones, move.attempt.tally.shadows) == (62, 1)
    assert swaps.playable(move.attempt.board)
    assert Kind.STONE not in move.attempt.board.kinds
