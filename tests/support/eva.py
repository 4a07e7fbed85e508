"""Boards to order, and the recorded three-star wins."""

import json

from kit import ROOT
from kit.testing import states
from ratna_models.games.eva.content import CAMPAIGN
from ratna_models.games.eva.rules import attempt as attempts
from ratna_models.games.eva.rules.board import CRYSTALS, SHAPE, SIZE, Board, Cell, Kind, Special
from ratna_models.games.eva.rules.game import RULES
from ratna_models.games.eva.rules.layout import LEGEND, Layout, Square
from ratna_models.games.eva.rules.objective import Aim, Goal, Objective
from ratna_models.games.eva.state import Attempt, State

WINS = json.loads((ROOT / "tests/games/eva/three_stars.json").read_text())
OBJECTIVES = [level.objective for level in CAMPAIGN.levels]
# Kinds 1 to 5 in stripes, with no run and no move.
QUIET = tuple(1 + (2 * (cell // 8) + cell % 8) % 5 for cell in range(64))
_COLOURS = {kind.name[0]: kind for kind in CRYSTALS}


def board_of(kinds, specials=(Special.NONE,) * 64):
    return Board("classic", SHAPE, tuple(map(Cell, map(Kind, kinds), specials)))


def board_with(rubies=(), **specials):
    """The quiet board, with rubies in these cells and specials such as `NOVA=[27]`."""
    placed = {cell: Special[name] for name, cells in specials.items() for cell in cells}
    return board_of(
        (0 if cell in rubies else kind for cell, kind in enumerate(QUIET)),
        (placed.get(cell, Special.NONE) for cell in range(64)),
    )


def book_two_board(drawing, colours=CRYSTALS):
    """Exactly the board in a picture, which has a line for each row and a word for each cell.

    A word joins any of these, as in `R-`, `Gv2` or `s1`:

        R A E G V P   a colour, by its initial          1 2   layers of frost
        - | * @       row, column, nova, rainbow        v     a vine
        s x H _       stone, shadow, heart shard, hole  .     nothing of note

    A crystal with no colour has that of `QUIET`, as do the rows and columns that are left out.
    """
    rows = [line.split() for line in drawing.strip().splitlines()]
    assert max(len(rows), *map(len, rows)) <= SIZE
    words = {SIZE * y + x: word for y, row in enumerate(rows) for x, word in enumerate(row)}
    cells = [Cell(Kind(kind)) for kind in QUIET]
    for cell, word in words.items():
        for mark in word:
            kind, special, *_ = Square(_COLOURS[mark]) if mark in _COLOURS else LEGEND[mark]
            held = cells[cell]
            cells[cell] = Cell(held.kind if kind is None else kind, special or held.special)
    frost, thick_frost, vines = (
        frozenset(cell for cell, word in words.items() if set(word) & set(marks))
        for marks in ("12", "2", "v")
    )
    return Board("book-two", SHAPE, tuple(cells), colours, frost, thick_frost, vines)


def on_board(board, *goals, moves=20, seed=1):
    """An objective whose layout allows that board, and an attempt. Without goals, none ends it."""
    squares = tuple(
        Square(
            None if kind in CRYSTALS else kind,
            special,
            (cell in board.frost) + (cell in board.thick_frost),
            cell in board.vines,
        )
        for cell, (kind, special) in enumerate(board.cells)
    )
    goals, layout = goals or (Goal(Aim.SCORE, 10**8),), Layout(squares, board.colours)
    return Objective(moves, goals, 0, board.rules, layout), Attempt(board, seed, moves)


def play_swap(drawing, first, second, *goals, seed=1):
    """The move that this swap makes on the board in the picture."""
    return attempts.swap(*on_board(book_two_board(drawing), *goals, seed=seed), first, second)


def steps_of(move, kind):
    return [step for step in move.steps if isinstance(step, kind)]


def at_level(level, seed=None, stars=None, attempt=None, **fields):
    seed = WINS[level - 1]["seed"] if seed is None else seed
    play = states.at_level(RULES, level, attempt or attempts.begin(OBJECTIVES[level - 1], seed))
    return State(
        states.stars(RULES, (1,) * (level - 1) if stars is None else stars), play, **fields
    )
