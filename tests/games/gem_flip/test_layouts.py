import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratna_models.games.gem_flip.rules import solver
from ratna_models.games.gem_flip.rules.board import Layout, TileKind, after, cells

small_layouts = st.tuples(*[st.sampled_from(TileKind)] * 9).map(Layout)


@pytest.mark.parametrize(
    ("signs", "cell", "flipped"),
    [
        ("_.. ... ..#", 4, [1, 2, 3, 4, 5, 6, 7, 8]),
        ("... .+. ...", 4, [1, 3, 4, 5, 7]),
        ("... +.. _..", 3, [0, 3, 4]),
        (".... -#.. .... ....", 4, [4, 5, 6, 7]),
        (".... .-_. .... ....", 5, [4, 5]),
        (".... ._.. .|.. ....", 9, [9, 13]),
    ],
)
def test_what_a_tile_flips(signs, cell, flipped):
    assert cells(Layout.drawn(signs).patches[cell]) == flipped


def test_holes_and_locked_tiles_take_no_press():
    assert list(Layout.drawn("_# +.").patches) == [2, 3]


@given(small_layouts, st.integers(0, 2**9 - 1))
def test_the_solver_agrees_with_trying_every_choice_of_presses(layout, chosen):
    choices = (c for n in range(10) for c in itertools.combinations(layout.patches, n))
    fewest = {}
    for presses in choices:
        fewest.setdefault(after(0, presses, layout), len(presses))
    for board in (chosen, after(0, set(cells(chosen)) & layout.patches.keys(), layout)):
        solution = solver.shortest_solution(board, layout)
        assert (None if solution is None else len(solution)) == fewest.get(board)
        if solution:
            assert after(board, solution, layout) == 0
            hinted = after(board, [solver.hint(board, layout).press], layout)
            assert fewest[hinted] == fewest[board] - 1
