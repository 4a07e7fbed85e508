"""The ideas that Book Two brings in, and which clears put each to use."""

from enum import StrEnum

from ratna_models.games.eva.rules.board import Board, Kind
from ratna_models.games.eva.rules.steps import Clear, Pair


class Idea(StrEnum):
    SHAPE = "shape"
    FROST = "frost"
    THICK_FROST = "thick-frost"
    PAIR = "pair"
    VINE = "vine"
    RAINBOW = "rainbow"
    SHARD = "shard"
    STONE = "stone"
    SHADOW = "shadow"


def used_by(swapped: Board, clear: Clear) -> set[Idea]:
    """`clear` is the first of a swap, and `swapped` the board just before it."""
    taken = {swapped.kinds[cell] for cell in clear.cells}
    pair = clear.fusion.pair if clear.fusion else Pair.NONE
    under_shards = {cell for at in swapped.cells_of(Kind.SHARD) for cell in swapped.beneath(at)}
    uses = {
        Idea.SHAPE: Kind.HOLE in swapped.kinds,
        Idea.FROST: clear.thawed,
        Idea.THICK_FROST: clear.thawed & swapped.thick_frost,
        Idea.PAIR: pair not in (Pair.NONE, Pair.ONE_COLOR),
        Idea.VINE: clear.freed,
        Idea.RAINBOW: pair is Pair.ONE_COLOR,
        Idea.SHARD: clear.cells & under_shards,
        Idea.STONE: Kind.STONE in taken,
        Idea.SHADOW: Kind.SHADOW in taken,
    }
    return {idea for idea, used in uses.items() if used}
