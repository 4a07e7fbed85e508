"""What holds of every Book Two board, whatever its shape and obstacles, after every move."""

from itertools import pairwise

from hypothesis import given, reject
from hypothesis import strategies as st

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.board_view import pieces, tiles
from ratna_models.games.eva.board_view.step_view import step_view
from ratna_models.games.eva.rules import attempt as attempts
from ratna_models.games.eva.rules import clearing, matches
from ratna_models.games.eva.rules.board import CRYSTALS, SHAPE, SIZE, Cell, Kind
from ratna_models.games.eva.rules.book_two import dealing
from ratna_models.games.eva.rules.boosters import Booster
from ratna_models.games.eva.rules.layout import LEGEND, Layout
from ratna_models.games.eva.rules.objective import Aim, Goal, Objective, obstacles
from ratna_models.games.eva.rules.rule_sets import first_clear, legal_swaps
from ratna_models.games.eva.rules.steps import Clear, Fall, Rebound, Shuffle, Spread, Swap
from ratna_models.games.eva.state import SECTION, State
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.state import Mode, Play
from ratna_models.storage import ini_format

seeds = st.integers(0, 2**64 - 1)


@st.composite
def layouts(draw):
    """From a few marks each, so that some are mostly holes or stones, and some nearly bare."""
    palette = "." * draw(st.integers(1, 12)) + draw(st.text(list(LEGEND), min_size=2, max_size=12))
    rng = SeededRandom(draw(seeds))
    marks = [rng.choice(palette) for _ in SHAPE.cells]
    for cell in SHAPE.cells:
        if marks[cell] == "H" and set(marks[cell + SIZE :: SIZE]) <= {"_"}:
            marks[cell] = "."
    layout = Layout.drawn("".join(marks), tuple(rng.shuffled(CRYSTALS)[: draw(st.integers(4, 6))]))
    try:
        dealing.require_playable(layout)
    except ValueError:
        reject()
    return layout


@st.composite
def games(draw):
    """An objective, and each attempt with the move made from it: swaps, boosters, a finale."""
    objective = Objective(12, (Goal(Aim.SCORE, 10**8),), 0, "book-two", draw(layouts()))
    attempt, turns = attempts.begin(objective, draw(seeds)), []
    for booster in draw(st.lists(st.none() | st.sampled_from(Booster), min_size=3, max_size=6)):
        if booster is None:
            swap = draw(st.sampled_from(legal_swaps(attempt.board)))
            move = attempts.swap(objective, attempt, *swap)
        else:
            move = attempts.boost(objective, attempt, booster, draw(st.sampled_from(SHAPE.cells)))
        turns.append((attempt, move))
        attempt = move.attempt
    return objective, [*turns, (attempt, attempts.finale(attempt))]


def at_rest(turns):
    return [turns[0][0], *(move.attempt for _, move in turns)]


@given(games())
def test_a_still_board_is_full_and_has_a_move_and_no_run(game):
    objective, turns = game
    layout = objective.layout
    for board in (attempt.board for attempt in at_rest(turns)):
        assert [kind is Kind.HOLE for kind in board.kinds] == [
            square.kind is Kind.HOLE for square in layout.squares
        ]
        assert set(board.kinds) & set(CRYSTALS) <= set(layout.colours)
        assert not matches.runs(board.kinds)
        assert legal_swaps(board)
        assert dealing.allows(layout, board)


@given(games())
def test_the_legal_swaps_are_exactly_those_that_do_not_spring_back(game):
    objective, turns = game
    for attempt in (turns[0][0], turns[-1][0]):
        board, legal = attempt.board, legal_swaps(attempt.board)
        assert legal == [pair for pair in SHAPE.pairs() if first_clear(board, attempt.tally, *pair)]
    for first, second in SHAPE.pairs():
        if (first, second) not in legal:
            after, steps = attempts.swap(objective, attempt, second, first)
            assert after == attempt
            assert steps == [Rebound(second, first)] * board.touching(first, second)


@given(games())
def test_the_steps_lead_the_view_to_the_settled_board_and_its_score(game):
    _, turns = game
    board = turns[0][0].board
    shown, floor, score = pieces.at_rest(board), tiles.of_board(board), 0
    for _, (attempt, steps) in turns:
        for step in steps:
            view = step_view(step, {piece.cell: piece.kind for piece in shown})
            shown, score = pieces.during(step, shown), score + view.points
            floor = tiles.after(step, floor) if isinstance(step, Clear) else floor
        assert all(piece.act is not pieces.Act.BURST for piece in shown)
        in_order = sorted(pieces.still(shown), key=lambda piece: piece.cell)
        assert (in_order, score) == (pieces.at_rest(attempt.board), attempt.tally.score)
        assert frost_and_vines(floor) == frost_and_vines(tiles.of_board(attempt.board))


def frost_and_vines(floor):
    """A tile that has been cleared stays in the view, as do the exits after the last shard."""
    return [tile[:3] for tile in floor if tile.frost or tile.vine]


def falls(turns):
    """Each, with the board as its clear left it and the cells that this emptied."""
    for attempt, move in turns:
        board = attempt.board
        for step, following in pairwise([*move.steps, None]):
            if isinstance(step, Swap):
                board = board.swapped(*step)
            elif isinstance(step, Spread):
                board = board.holding(
                    Cell(Kind.SHADOW) if cell == step.cell else held
                    for cell, held in enumerate(board.cells)
                )
            elif isinstance(step, Clear):
                board = clearing.marked_by(step, board)
                if step.cells:
                    yield board, step.cells, following
            elif isinstance(step, Fall | Shuffle):
                board = step.board


@given(games())
def test_falling_pieces_never_meet_and_never_pass_through_what_is_fixed(game):
    for board, emptied, (routes, after) in falls(game[1]):
        holes = set(board.cells_of(Kind.HOLE))
        fallen = {route.cells[0] for route in routes if not route.new}
        staying = set(SHAPE.cells) - holes - emptied - fallen
        assert all(board.moves(cell) and cell not in emptied for cell in fallen)
        assert all(after.cells[cell] == board.cells[cell] for cell in staying)
        for cells, _, new in routes:
            assert new or after.cells[cells[-1]] == board.cells[cells[0]]
            assert not holes & set(cells[1:])
            for here, there in pairwise(cells):
                slides = there // SIZE - here // SIZE == abs(there % SIZE - here % SIZE) == 1
                drops = there >= here and here % SIZE == there % SIZE
                assert slides or (drops and set(range(here + SIZE, there, SIZE)) <= holes)
        for tick in range(max(start + len(cells) for cells, start, _ in routes)):
            places = [
                cells[min(max(tick - start, 0), len(cells) - 1)]
                for cells, start, new in routes
                if tick >= start or not new
            ]
            assert len({*places, *staying}) == len(places) + len(staying)
        assert {*places, *staying} == set(SHAPE.cells) - holes


@given(games())
def test_every_obstacle_is_on_the_board_or_in_the_tally(game):
    objective, turns = game
    for attempt in at_rest(turns):
        board, tally = attempt.board, attempt.tally
        counts = {
            Aim.FROST: len(board.frost) + len(board.thick_frost) + tally.frost,
            Aim.VINE: len(board.vines) + tally.vines,
            Aim.STONE: board.kinds.count(Kind.STONE) + tally.stones,
            Aim.SHARD: board.kinds.count(Kind.SHARD) + tally.shards,
            Aim.SHADOW: board.kinds.count(Kind.SHADOW) + tally.shadows - tally.spread,
        }
        assert {aim: count for aim, count in counts.items() if count} == obstacles(objective.layout)


@given(games())
def test_a_saved_attempt_is_read_back_and_makes_the_same_move(game):
    objective, turns = game
    attempt = turns[-1][0]
    state = State(play=Play(Puzzle("E", version=2), Mode.PUZZLE, attempt))
    read = ini_format.decode(SECTION, ini_format.encode(SECTION, state))
    assert read == state
    swap = legal_swaps(attempt.board)[0]
    assert attempts.swap(objective, read.attempt, *swap) == attempts.swap(objective, attempt, *swap)
