"""Boards to order, and the recorded three-star wins."""

import json

from kit import ROOT
from ratna_models.games.eva.rules import attempt as rules
from ratna_models.games.eva.rules.board import Board, Special
from ratna_models.games.eva.rules.levels import LEVELS
from ratna_models.games.eva.state import State

WINS = json.loads((ROOT / "tests/games/eva/three_stars.json").read_text())
# Kinds 1 to 5 in stripes, with no run and no move.
QUIET = tuple(1 + (2 * (cell // 8) + cell % 8) % 5 for cell in range(64))


def board_with(rubies=(), **specials):
    """The quiet board, with rubies in these cells and specials such as `NOVA=[27]`."""
    placed = {cell: Special[name] for name, cells in specials.items() for cell in cells}
    return Board(
        tuple(0 if cell in rubies else kind for cell, kind in enumerate(QUIET)),
        tuple(placed.get(cell, Special.NONE) for cell in range(64)),
    )


def at_level(level, seed=None, **fields):
    attempt = rules.begin(LEVELS[level - 1], WINS[level - 1]["seed"] if seed is None else seed)
    return State(**{"level": level, "attempt": attempt, "stars": (1,) * (level - 1)} | fields)
