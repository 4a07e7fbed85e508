from functools import reduce

from hypothesis import given
from hypothesis import strategies as st

from kit.testing import states
from ratna_models.games.gem_flip.rules import moves
from ratna_models.games.gem_flip.rules.board import after
from ratna_models.games.gem_flip.rules.game import RULES
from ratna_models.games.gem_flip.rules.maker import FRAMES, MADE, Draft
from ratna_models.games.gem_flip.rules.solver import shortest_solution
from ratna_models.play.puzzle import read_code
from support.gem_flip import solve

frames = st.integers(0, len(FRAMES) - 1)


@given(frames, st.lists(st.integers(-1, 25), max_size=30), frames)
def test_a_code_gives_back_the_board_that_was_made(first, presses, second):
    draft = reduce(Draft.pressed, presses, Draft(first)).on_frame(second)
    assert (draft.puzzle is None) == (draft.board == 0)
    if draft.puzzle:
        layout, board, par = MADE.generate(read_code(draft.puzzle.code))
        assert (layout, board) == (FRAMES[second], draft.board)
        assert 0 < par <= len(draft.presses)
        assert after(board, shortest_solution(board, layout), layout) == 0


def test_a_board_has_one_code_however_it_was_made():
    # Pressing columns 1, 2, 4 and 5 of one row changes nothing.
    assert Draft(0, (0, 1, 3)).puzzle == Draft(0, (4,)).puzzle
    assert Draft(0, (0, 1, 3, 4)).puzzle is None
    assert Draft().pressed(7).pressed(7) == Draft()


def test_a_code_that_lights_nothing_is_no_puzzle():
    assert [RULES.makes(MADE.puzzle(0, seed)) for seed in (0, 0b11011, 1)] == [False, False, True]


def test_a_made_board_pays_nothing_and_only_its_code_records_a_result():
    session, puzzle = states.session(RULES), Draft(3, (6, 12)).puzzle
    session.open(puzzle)
    assert solve(session).code == puzzle.code
    session.advance()
    session.commit(moves.seat_guest)
    session.commit(moves.ask_hint)
    session.commit(moves.press, 0)
    session.restart()
    solve(session)
    assert (len(session.store.results), session.state.diamonds) == (1, 25)
