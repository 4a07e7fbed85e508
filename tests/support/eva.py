"""Boards to order, and the recorded three-star wins."""

import json

from kit import ROOT
from kit.testing import states
from ratna_models.games.eva.content import CAMPAIGN
from ratna_models.games.eva.rules import attempt as attempts
from ratna_models.games.eva.rules.board import Board, Cell, Kind, Special
from ratna_models.games.eva.rules.game import RULES
from ratna_models.games.eva.rules.matches import SHAPE
from ratna_models.games.eva.state import State

WINS = json.loads((ROOT / "tests/games/eva/three_stars.json").read_text())
OBJECTIVES = [level.objective for level in CAMPAIGN.levels]
# Kinds 1 to 5 in stripes, with no run and no move.
QUIET = tuple(1 + (2 * (cell // 8) + cell % 8) % 5 for cell in range(64))


def board_of(kinds, specials=(Special.NONE,) * 64):
    return Board("classic", SHAPE, tuple(map(Cell, map(Kind, kinds), specials)))


def board_with(rubies=(), **specials):
    """The quiet board, with rubies in these cells and specials such as `NOVA=[27]`."""
    placed = {cell: Special[name] for name, cells in specials.items() for cell in cells}
    return board_of(
        (0 if cell in rubies else kind for cell, kind in enumerate(QUIET)),
        (placed.get(cell, Special.NONE) for cell in range(64)),
    )


def at_level(level, seed=None, stars=None, attempt=None, **fields):
    seed = WINS[level - 1]["seed"] if seed is None else seed
    play = states.at_level(RULES, level, attempt or attempts.begin(OBJECTIVES[level - 1], seed))
    return State(
        states.stars(RULES, (1,) * (level - 1) if stars is None else stars), play, **fields
    )
