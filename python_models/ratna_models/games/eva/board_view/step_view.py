"""A step of a move, in records that QML can read."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from ratna_models.games.eva.rules.board import Kind
from ratna_models.games.eva.rules.steps import (
    Blast,
    Clear,
    Fall,
    Finale,
    Fusion,
    Pair,
    Spread,
    Step,
)


class StepKind(StrEnum):
    DEAL = "deal"
    SWAP = "swap"
    REBOUND = "rebound"
    FUSION = "fusion"
    CLEAR = "clear"
    FALL = "fall"
    SHUFFLE = "shuffle"
    SPREAD = "spread"
    FINALE = "finale"


class StepView(NamedTuple):
    kind: StepKind
    # How long a fall is.
    ticks: int = 1
    # Those cleared, joined, shadowed or lit by fireworks.
    cells: tuple[int, ...] = ()
    pair: Pair = Pair.NONE
    # The rest are a clear's. `kinds` has what each of its cells held.
    kinds: tuple[Kind, ...] = ()
    # Where a pair joined.
    origin: int = 0
    thawed: tuple[int, ...] = ()
    freed: tuple[int, ...] = ()
    blasts: tuple[Blast, ...] = ()
    number: int = 1
    multiplier: int = 1
    points: int = 0
    surge: bool = False
    makes_special: bool = False


def step_view(step: Step, kinds: Mapping[int, Kind]) -> StepView:
    """`kinds` is what each cell held before the step."""
    match step:
        case Fall(routes, _):
            ticks = max(route.start + len(route.cells) - 1 for route in routes)
            return StepView(StepKind.FALL, ticks)
        case Fusion(pair, cell, partner, charged):
            return StepView(StepKind.FUSION, cells=(cell, partner, *charged), pair=pair)
        case Spread(_, cell, _):
            return StepView(StepKind.SPREAD, cells=(cell,))
        case Finale(cells):
            return StepView(StepKind.FINALE, cells=cells)
        case Clear():
            cells = tuple(sorted(step.cells))
            return StepView(
                StepKind.CLEAR,
                cells=cells,
                pair=step.fusion.pair if step.fusion else Pair.NONE,
                kinds=tuple(kinds[cell] for cell in cells),
                origin=step.fusion.cell if step.fusion else 0,
                thawed=tuple(sorted(step.thawed)),
                freed=tuple(sorted(step.freed)),
                blasts=(*step.boost, *step.blasts),
                number=step.number,
                multiplier=step.multiplier,
                points=step.points,
                surge=step.starts_surge,
                makes_special=bool(step.made),
            )
        case _:
            return StepView(StepKind(type(step).__name__.lower()))
