"""The finale, and the stars."""

from dataclasses import replace

import pytest

from ratna_models.games.eva.rules import attempt as attempts
from ratna_models.games.eva.rules import moves
from ratna_models.games.eva.rules.objective import Aim, Goal, Objective, StarMoves
from ratna_models.games.eva.rules.steps import Clear, Finale, Tally
from support.eva import WINS, at_level, book_two_board, on_board, steps_of


def test_a_classic_win_ends_in_fireworks_that_change_nothing():
    state = at_level(1)
    state = state.with_attempt(replace(state.attempt, tally=Tally(490)))
    after, _, (*steps, finale) = moves.swap(state, *WINS[0]["swaps"][0])
    last_clear = [step for step in steps if isinstance(step, Clear)][-1]
    assert (type(finale), len(set(finale.cells))) == (Finale, 19)
    assert (after.attempt.tally, after.attempt.board) == (last_clear.tally, steps[-1].board)


def test_in_book_two_each_unused_move_scores_and_the_last_specials_go_off():
    _, attempt = on_board(book_two_board("s x H v _ . . |"), moves=3)
    move = attempts.finale(attempt)
    finale, clear, *_ = move.steps
    assert len(set(finale.cells) - set(range(5))) == 3
    assert clear.cells == {*finale.cells, *range(7, 64, 8)}
    assert clear.points == clear.tally.score == 300 + 10 * len(clear.cells)
    assert move.attempt.tally.score == sum(each.points for each in steps_of(move, Clear))
    assert (move.attempt.moves_left, move.attempt.moves_used) == (3, 0)


def test_with_more_moves_than_crystals_every_move_still_scores():
    _, attempt = on_board(book_two_board("."), moves=70)
    finale, clear, *_ = attempts.finale(attempt).steps
    assert (len(finale.cells), clear.points) == (64, 7000 + 640)


def test_a_win_on_the_last_move_has_no_finale():
    _, attempt = on_board(book_two_board("*"), moves=0)
    assert attempts.finale(attempt) == (attempt, [])


@pytest.mark.parametrize("seed", range(5))
def test_the_finale_never_undoes_a_win_though_shadows_are_left(seed):
    board = book_two_board("R R . R \n x \n . \n . \n . \n . \n . \n x . . . . . . x")
    objective, attempt = on_board(board, Goal(Aim.SHADOW, 1), moves=2, seed=seed)
    won = attempts.swap(objective, attempt, 3, 2).attempt
    after = attempts.finale(won).attempt
    assert attempts.won(objective, won)
    assert (attempts.won(objective, after), after.tally.spread) == (True, 0)


@pytest.mark.parametrize(("used", "stars"), [(12, 3), (13, 2), (20, 2), (21, 1), (35, 1)])
def test_a_par_sets_the_stars(used, stars):
    assert Objective(30, (), par=StarMoves(12, 20)).stars(used) == stars
