from statistics import mode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kit.testing import states
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules import advice, expeditions, moves
from ratna_models.games.eva.rules import attempt as attempts
from ratna_models.games.eva.rules.board import CRYSTALS, SHAPE, Special
from ratna_models.games.eva.rules.book_two import dealing
from ratna_models.games.eva.rules.boosters import Booster
from ratna_models.games.eva.rules.game import RULES, objective_of
from ratna_models.games.eva.rules.generators.expedition_2_drawings import SHAPES
from ratna_models.games.eva.rules.layout import Layout
from ratna_models.games.eva.rules.objective import OBSTACLES, Aim, obstacles
from ratna_models.play.puzzle import SEEDS, Puzzle, read_code


def play(puzzle, count):
    session, ties = states.session(RULES), SeededRandom(0)
    session.open(puzzle)
    for _ in range(count):
        session.commit(
            moves.swap, *advice.greedy_swap(objective_of(puzzle), session.state.attempt, ties)
        )
    return session


@pytest.mark.parametrize("difficulty", range(3))
@settings(max_examples=8)
@given(seed=st.integers(0, 2**64 - 1))
def test_an_expedition_opened_by_its_code_can_be_won(difficulty, seed):
    *_, puzzle = expeditions.search(difficulty, SeededRandom(seed))
    assert len({goal.aim for goal in objective_of(puzzle).goals}) >= 2
    session = play(read_code(puzzle.code), objective_of(puzzle).moves)
    assert [result.outcome for result in session.store.results] == ["won"]
    assert (session.state.expeditions_won, session.state.stars) == (1, {})


@pytest.mark.parametrize("difficulty", range(3))
def test_any_code_gives_a_sound_board_of_its_own_with_goals_to_match(difficulty):
    puzzles = [Puzzle("E", difficulty, seed, 2) for seed in range(0, SEEDS, SEEDS // 150)]
    objectives = [objective_of(puzzle) for puzzle in puzzles]
    for puzzle, objective in zip(puzzles, objectives, strict=True):
        layout, goals = objective.layout, {goal.aim: goal.target for goal in objective.goals}
        assert dealing.allows(layout, attempts.begin(objective, puzzle.seed).board)
        assert obstacles(layout).items() <= goals.items()
        assert 2 <= len(goals) <= 3
        assert min(goals.values()) > 0
        assert Aim.SCORE not in goals
        assert all(g.kind in layout.colours for g in objective.goals if g.aim is Aim.COLLECT)
        plain = [square._replace(special=Special.NONE) for square in layout.squares]
        assert plain == [plain[cell ^ 7] for cell in SHAPE.cells]
    layouts = [objective.layout for objective in objectives]
    assert len({layout.squares for layout in layouts}) > 120
    assert {len(layout.colours) for layout in layouts} == {4, 5, 6}
    assert {aim for layout in layouts for aim in obstacles(layout)} == set(OBSTACLES)
    assert mode(len(obstacles(layout)) for layout in layouts) == difficulty + 1


@pytest.mark.parametrize("name", SHAPES)
def test_every_shape_keeps_a_move_whatever_is_stamped_on_it(name):
    """The worst that any seed could do, and more: stones on all but the far three rows."""
    rows = [half + half[::-1] for half in SHAPES[name].half.split()]
    drawing = "".join(rows[:3]) + "".join(rows[3:]).replace(".", "s")
    for shards in ((2, 5), (3, 4)):
        marks = list(drawing)
        for column in shards:
            marks[column + 8 * marks[column::8].index(".")] = "H"
        layout = Layout.drawn("".join(marks), CRYSTALS)
        assert dealing.allows(layout, dealing.deal(layout, SeededRandom(1)))


def test_zen_never_ends():
    session = play(expeditions.ZEN.puzzle(0, 1), 300)
    assert (session.state.attempt.moves_used, session.store.results) == (300, [])


def test_a_puzzle_spends_no_booster_and_restarts_on_the_same_board():
    puzzle = expeditions.EXPEDITION.puzzle(1, 4)
    fresh, played = play(puzzle, 0).state, play(puzzle, 2)
    assert moves.boost(fresh, Booster.BOMB, 0).state == fresh
    played.restart()
    assert played.state.attempt == fresh.attempt
