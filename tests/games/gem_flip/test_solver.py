from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratna_models.games.gem_flip.rules.board import CLASSIC, after, cells
from ratna_models.games.gem_flip.rules.solver import hint, shortest_solution

patch = CLASSIC.patches.get
presses = st.lists(st.integers(0, 24), max_size=25)


@pytest.fixture(scope="module")
def distances():
    """Every solvable board and its par, by breadth-first search from the dark board."""
    found, queue = {0: 0}, [0]
    for board in queue:
        for cell in range(25):
            if (neighbour := board ^ patch(cell)) not in found:
                found[neighbour] = found[board] + 1
                queue.append(neighbour)
    return found


def test_a_press_flips_its_neighbourhood_inside_the_board():
    assert cells(patch(0)) == [0, 1, 5, 6]
    assert cells(patch(9)) == [3, 4, 8, 9, 13, 14]
    assert cells(patch(12)) == [6, 7, 8, 11, 12, 13, 16, 17, 18]


def test_the_solver_agrees_with_the_search_on_every_board(distances):
    pars = Counter()
    for board, distance in distances.items():
        solution = shortest_solution(board)
        assert (len(solution), after(board, solution)) == (distance, 0)
        pars[distance] += 1
    assert len(distances) == 65_536
    assert [pars[n] for n in range(10)] == [1, 25, 270, 1630, 5968, 13584, 19122, 16098, 7407, 1431]


@given(board=st.integers(0, 2**25 - 1))
def test_only_reachable_boards_have_a_solution(distances, board):
    assert (shortest_solution(board) is not None) == (board in distances)


@given(made_by=presses.filter(lambda pressed: after(0, pressed)))
def test_a_hint_flips_the_first_lit_tile_and_is_a_step_closer(distances, made_by):
    board = after(0, made_by)
    advice = hint(board)
    assert advice.target == min(cells(board))
    assert advice.target in cells(patch(advice.press))
    assert distances[board ^ patch(advice.press)] == distances[board] - 1
