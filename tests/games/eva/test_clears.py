import pytest

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules import clearing, matches
from ratna_models.games.eva.rules.board import Special
from ratna_models.games.eva.rules.classic import cascade, dealing
from ratna_models.games.eva.rules.steps import Shuffle, Tally
from support.eva import QUIET, board_of, board_with


def clear_of(*rubies, number=1, **specials):
    return cascade.match_clear(board_with(rubies, **specials), Tally(), number)


@pytest.mark.parametrize(
    ("rubies", "made"),
    [
        ((0, 1, 2), {}),
        ((0, 1, 2, 3), {2: Special.ROW}),
        ((0, 8, 16, 24), {16: Special.COLUMN}),
        ((0, 1, 2, 3, 4), {2: Special.RAINBOW}),
        ((0, 1, 2, 8, 16), {0: Special.NOVA}),
        ((0, 1, 2, 3, 9, 17), {1: Special.NOVA}),
        ((0, 1, 2, 3, 4, 8, 16), {2: Special.RAINBOW}),
        # Touching, but sharing no cell: two groups.
        ((0, 1, 2, 10, 11, 12), {}),
    ],
)
def test_a_group_makes_one_special_which_is_not_scored(rubies, made):
    clear = clear_of(*rubies)
    assert clear.made == made
    assert clear.cells == set(rubies) - set(made)
    assert (clear.points, clear.tally.collected[0]) == (10 * len(clear.cells), len(clear.cells))
    assert clear.starts_surge == bool(made)


def test_runs_do_not_wrap_round_the_edge():
    assert clear_of(6, 7, 8) is None


@pytest.mark.parametrize(
    ("special", "reached"),
    [("ROW", range(24, 32)), ("COLUMN", range(3, 64, 8)), ("NOVA", (18, 19, 20, 34, 35, 36))],
)
def test_a_matched_special_fires(special, reached):
    assert clear_of(26, 27, 28, **{special: [27]}).cells == {26, 27, 28, *reached}


def test_a_rainbow_clears_the_commonest_kind():
    board = board_with((0, 1, 2), RAINBOW=[1])
    commonest = max(range(6), key=board.kinds.count)
    cleared = cascade.match_clear(board, Tally()).tally.collected
    assert commonest != 0
    assert (cleared[commonest], sum(cleared)) == (
        board.kinds.count(commonest),
        cleared[commonest] + 3,
    )


def test_blasts_chain_and_each_cell_scores_once():
    clear = clear_of(0, 1, 2, ROW=[1, 63], COLUMN=[7], NOVA=[27])
    assert clear.cells == {*range(8), *range(7, 64, 8), *range(56, 64)}
    assert ([blast.origin for blast in clear.blasts], clear.points) == ([1, 7, 63], 220)


def test_a_new_special_survives_its_steps_blasts_and_keeps_its_colour():
    board = board_with((56, 57, 58, 59), ROW=[56])
    clear = cascade.match_clear(board, Tally())
    assert clear.cells == set(range(56, 64)) - {58}
    after = dealing.refill(board, clear, 0, SeededRandom(1)).board
    assert (after.kinds[58], after.cells[58].special, clear.tally.lines) == (0, Special.ROW, 1)


@pytest.mark.parametrize(("number", "points"), [(2, 60), (8, 240), (11, 240)])
def test_the_multiplier_stops_at_eight(number, points):
    assert clear_of(0, 1, 2, number=number).points == points


def test_a_lucky_refill_completes_a_three():
    board = board_with((8, 16))
    clear = clearing.strike(board, [0], Tally())

    def rubies(luck):
        return sum(
            dealing.refill(board, clear, luck, SeededRandom(n)).board.kinds[0] == 0
            for n in range(600)
        )

    assert rubies(100) == 600
    assert 320 < rubies(50) < 380
    assert 75 < rubies(0) < 125


def test_only_the_first_seven_refills_of_a_surge_are_lucky(monkeypatch):
    lucks, refill = [], dealing.refill

    def watched(board, clear, luck, generator):
        lucks.append(luck)
        return refill(board, clear, luck, generator)

    monkeypatch.setattr(dealing, "refill", watched)
    longest = 0
    for seed in range(400):
        for rubies, lucky in (((56, 57, 58, 59), 7), ((56, 57, 58), 0)):
            lucks.clear()
            cascade.settle(board_with(rubies), clear_of(*rubies), 100, SeededRandom(seed))
            assert lucks == [100 * (number < lucky) for number in range(len(lucks))]
            longest = max(longest, len(lucks))
    assert longest > 7


def test_a_board_with_no_move_is_reshuffled_for_free():
    board = board_with(NOVA=[40])
    assert not matches.legal_swaps(QUIET)
    settled = (
        cascade.settle(board, clearing.strike(board, [0], Tally()), 0, SeededRandom(n))
        for n in range(9)
    )
    after = next(each for each in settled if isinstance(each.steps[-1], Shuffle))
    assert matches.playable(after.board.kinds)
    assert sorted(after.board.kinds) == sorted(after.steps[-2].board.kinds)
    assert (
        [cell.special for cell in after.board.cells].count(Special.NOVA),
        after.tally.score,
    ) == (1, 10)


def test_even_a_board_of_one_kind_can_be_reshuffled():
    assert matches.playable(dealing.reshuffle(board_of((0,) * 64), SeededRandom(1)).board.kinds)
