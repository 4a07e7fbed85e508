"""Where crystals come from: a new board, the refills, and a reshuffle."""

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules.board import CELLS, KINDS, SIZE, Board, Special, column_of
from ratna_models.games.eva.rules.classic.matches import PARTNERS, legal_swaps, playable
from ratna_models.games.eva.rules.steps import Clear, Fall, Shuffle

_EMPTY = -1
_SHUFFLE_TRIES = 300


def deal(generator: SeededRandom) -> Board:
    """A board with no run, and at least one move."""
    while True:
        kinds = [_EMPTY] * len(CELLS)
        for cell in CELLS:
            completing = _completing(kinds, cell)
            kinds[cell] = generator.choice([kind for kind in KINDS if kind not in completing])
        if legal_swaps(kinds):
            return Board(tuple(kinds))


def refill(board: Board, clear: Clear, luck: int, generator: SeededRandom) -> Fall:
    """Drops what is left and fills the gaps. `luck` is the chance in % of completing a three."""
    kinds, specials = list(board.kinds), list(board.specials)
    for cell, special in clear.made.items():
        specials[cell] = special
    from_rows, gaps = {}, []
    for column in sorted({cell % SIZE for cell in clear.cells}):
        upward = column_of(column)[::-1]
        kept = [cell for cell in upward if cell not in clear.cells]
        for target, source in zip(upward, kept, strict=False):
            if target != source:
                kinds[target], specials[target] = kinds[source], specials[source]
                from_rows[target] = source // SIZE
        for gap in upward[len(kept) :]:
            kinds[gap], specials[gap] = _EMPTY, Special.NONE
            from_rows[gap] = gap // SIZE - (SIZE - len(kept))
            gaps.append(gap)
    for gap in gaps:
        lucky = _completing(kinds, gap) if luck and generator.chance(luck) else []
        kinds[gap] = generator.choice(lucky or KINDS)
    return Fall(from_rows, Board(tuple(kinds), tuple(specials)))


def reshuffle(board: Board, generator: SeededRandom) -> Shuffle:
    for _ in range(_SHUFFLE_TRIES):
        sources = generator.shuffled(CELLS)
        kinds = tuple(board.kinds[cell] for cell in sources)
        if playable(kinds):
            break
    else:
        # So much of one kind that hardly any order works: the crystals change kind too.
        kinds = deal(generator).kinds
    return Shuffle(sources, Board(kinds, tuple(board.specials[cell] for cell in sources)))


def _completing(kinds: list[int], cell: int) -> list[int]:
    """The kinds that would make a three here with the crystals already in place."""
    return sorted({kinds[a] for a, b in PARTNERS[cell] if kinds[a] == kinds[b] != _EMPTY})
