"""Runs, the groups that they form, and the swaps that make them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ratna_models.games.eva.rules.board import CRYSTALS, SHAPE, SIZE, Cell, Kind, Special

_RUN = re.compile(rb"([%s])\1\1+" % bytes(CRYSTALS))
_LINES = [SHAPE.row_of(row * SIZE) for row in range(SIZE)] + [
    SHAPE.column_of(cell) for cell in range(SIZE)
]

# For each cell, the pairs of cells that make three in a line with it.
_PARTNERS = [
    [
        (first, second)
        for line in (SHAPE.row_of(cell), SHAPE.column_of(cell))
        for start in range(SIZE - 2)
        if cell in line[start : start + 3]
        for first, second in [[other for other in line[start : start + 3] if other != cell]]
    ]
    for cell in SHAPE.cells
]
# A swap, the cell whose crystal it moves, and the two that this crystal then lines up with.
_CHANCES = [
    ((min(source, target), max(source, target)), source, *pair)
    for source in SHAPE.cells
    for target in (source - SIZE, source - 1, source + 1, source + SIZE)
    if SHAPE.adjacent(source, target)
    for pair in _PARTNERS[target]
    if source not in pair
]


class Group(NamedTuple):
    cells: frozenset[int]
    # What it makes, and where.
    special: Special
    centre: int


def runs(kinds: Sequence[int]) -> list[range]:
    text = bytes(kinds)
    return [
        line[match.start() : match.end()]
        for line in _LINES
        for match in _RUN.finditer(text[line.start : line.stop : line.step])
    ]


def groups(kinds: Sequence[int]) -> list[Group]:
    """Runs that share a cell are one group."""
    bundles: list[list[range]] = []
    for run in runs(kinds):
        joined = [run]
        for bundle in bundles[:]:
            if any(cell in other for other in bundle for cell in run):
                bundles.remove(bundle)
                joined += bundle
        bundles.append(joined)
    return [_group(bundle) for bundle in bundles]


def legal_swaps(kinds: Sequence[int]) -> list[tuple[int, int]]:
    """Those that make a run, on a board with none, if everything could move."""
    alike = ((swap, a) for swap, a, b, c in _CHANCES if kinds[a] == kinds[b] == kinds[c])
    return sorted({swap for swap, moved in alike if kinds[moved] in CRYSTALS})


def playable(kinds: Sequence[int]) -> bool:
    return not runs(kinds) and bool(legal_swaps(kinds))


def completing(cells: Sequence[Cell | None], cell: int) -> list[Kind]:
    """The kinds that would make a three here with what is already in place."""
    pairs = ((cells[a], cells[b]) for a, b in _PARTNERS[cell])
    return sorted({one.kind for one, other in pairs if one and other and one.kind == other.kind})


def _group(bundle: list[range]) -> Group:
    cells = frozenset().union(*bundle)
    longest = max(bundle, key=len)
    middle = longest[len(longest) // 2]
    if len(longest) >= 5:
        return Group(cells, Special.RAINBOW, middle)
    if len(bundle) > 1:
        crossing = min(cell for cell in cells if sum(cell in run for run in bundle) > 1)
        return Group(cells, Special.NOVA, crossing)
    if len(longest) == 4:
        return Group(cells, Special.ROW if longest.step == 1 else Special.COLUMN, middle)
    return Group(cells, Special.NONE, middle)
