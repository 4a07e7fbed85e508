"""Each level's jewels: always the same ones, made so that only the rule tells their box.

Saves name jewels by number, so what this gives for a level must never change.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.jewel_sorter.content import IDEAS, Variant

BOXES = 3
_ROWS = 3
# How far a variant shifts a row or a column, in cells.
_SHIFT = 0.35
_LOOKS = {look: IDEAS[look].clue_ids for look in ("color", "shape", "size")}
_WARMTH = (("red", "yellow"), ("blue",), ("grey",))


@dataclass(frozen=True)
class Jewel:
    box: int
    color: str
    shape: str
    size: str
    # Its cell's corner. A cell is 1 by 1, and no two overlap.
    x: float
    y: float
    # The property that it shows besides its colour, shape and size.
    clue: str


def jewels(idea: str, count: int, variant: Variant, seed: int) -> tuple[Jewel, ...]:
    generator = SeededRandom(seed)
    return scatter(_looks(idea, count, generator), variant, generator)


def scatter(looks: list[Jewel], variant: Variant, generator: SeededRandom) -> tuple[Jewel, ...]:
    """Numbers and places them so that neither tells a box."""
    columns, numbers = len(looks) // _ROWS, range(len(looks))
    while True:
        looks = generator.shuffled(looks)
        cells = generator.shuffled(numbers)
        boxes = [look.box for look in looks]
        giveaways = (
            [cell // columns for cell in cells],
            [cell % columns for cell in cells],
            [cell % BOXES for cell in cells],
            [number % BOXES for number in numbers],
            [number // columns for number in numbers],
        )
        if all(best_guess(each, boxes) < 0.56 for each in giveaways):
            places = (_place(variant, cell, columns) for cell in cells)
            placed = zip(looks, places, strict=True)
            return tuple(replace(look, x=x, y=y) for look, (x, y) in placed)


def best_guess(evidence: Sequence[Hashable], boxes: Sequence[int]) -> float:
    """The share that someone who knew only this about each jewel could sort rightly."""
    pairs = Counter(zip(evidence, boxes, strict=True))
    return sum(max(pairs[seen, box] for box in range(BOXES)) for seen in set(evidence)) / len(boxes)


def _looks(idea: str, count: int, generator: SeededRandom) -> list[Jewel]:
    """Every box gets the same mix of each look that isn't the rule."""
    each = count // BOXES
    mixes = {look: generator.shuffled(values) for look, values in _LOOKS.items()}
    looks = []
    for box, clue in enumerate(IDEAS[idea].clue_ids):
        choices: dict[str, Sequence[str]] = {**mixes, idea: (clue,)}
        if idea == "warmth":
            choices["color"] = _WARMTH[box]
        colors, shapes, sizes = (
            generator.shuffled(islice(cycle(choices[look]), each)) for look in _LOOKS
        )
        looks += [Jewel(box, *look, 0, 0, clue) for look in zip(colors, shapes, sizes, strict=True)]
    return looks


def _place(variant: Variant, cell: int, columns: int) -> tuple[float, float]:
    row, column = divmod(cell, columns)
    match variant:
        case "waves":
            return column, row + _SHIFT * (column % 2)
        case "bricks":
            return column + _SHIFT * (row % 2), row
        case "arch":
            return column, row + _SHIFT * (2 * column / (columns - 1) - 1) ** 2
        case _:
            return column, row
