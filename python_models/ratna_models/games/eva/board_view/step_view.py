"""A step of a move, in records that QML can read."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from ratna_models.games.eva.rules.board import Crystal
from ratna_models.games.eva.rules.steps import Blast, Clear, Fall, Step


class StepKind(StrEnum):
    DEAL = "deal"
    SWAP = "swap"
    REBOUND = "rebound"
    CLEAR = "clear"
    FALL = "fall"
    SHUFFLE = "shuffle"


class StepView(NamedTuple):
    kind: StepKind
    # The longest drop.
    rows: int = 1
    # The rest are a clear's. `crystals` has the kind of each of its cells.
    cells: tuple[int, ...] = ()
    crystals: tuple[Crystal, ...] = ()
    blasts: tuple[Blast, ...] = ()
    number: int = 1
    multiplier: int = 1
    points: int = 0
    surge: bool = False
    makes_special: bool = False


def step_view(step: Step, kinds: Mapping[int, Crystal]) -> StepView:
    """`kinds` is what each cell held before the step."""
    match step:
        case Fall(from_rows, board):
            drops = (cell // board.shape.columns - row for cell, row in from_rows.items())
            return StepView(StepKind.FALL, rows=max(drops))
        case Clear():
            cells = tuple(sorted(step.cells))
            return StepView(
                StepKind.CLEAR,
                cells=cells,
                crystals=tuple(kinds[cell] for cell in cells),
                blasts=(*step.boost, *step.blasts),
                number=step.number,
                multiplier=step.multiplier,
                points=step.points,
                surge=step.starts_surge,
                makes_special=bool(step.made),
            )
        case _:
            return StepView(StepKind(type(step).__name__.lower()))
