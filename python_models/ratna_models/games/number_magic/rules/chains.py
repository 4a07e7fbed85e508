"""The builder's tiles, the chains that they make, and the code of a child's own trick."""

from enum import StrEnum

from ratna_models.games.number_magic.rules import tricks
from ratna_models.games.number_magic.rules.tricks import Amount, Operation, Step, Trick
from ratna_models.play.puzzle import SEEDS, Puzzle, PuzzleKind

# Tiles by name. Codes count on this order, so it never changes.
TILES = {
    **{f"+{n}": Step(Operation.ADD, n) for n in range(1, 7)},
    **{f"-{n}": Step(Operation.SUBTRACT, n) for n in range(1, 5)},
    "+bag": Step(Operation.ADD_SECRET),
    "-bag": Step(Operation.SUBTRACT_SECRET),
    **{f"*{n}": Step(Operation.MULTIPLY, n) for n in range(2, 5)},
    **{f"/{n}": Step(Operation.DIVIDE, n) for n in range(2, 5)},
}
_NAMES = tuple(TILES)
# As many tiles as a code can hold, and as much as a row on a phone can show.
LONGEST = 6
MOST = Amount(bags=6, coins=24)
_SHORTEST_TRICK = 3
_ANSWERS = range(1, 11)

Chain = tuple[str, ...]


class Refusal(StrEnum):
    """Why a tile can't come next."""

    NONE = "none"
    FULL = "full"
    UNEVEN = "uneven"
    TOO_FEW = "too-few"
    TOO_MANY = "too-many"


def amounts(chain: Chain) -> list[Amount]:
    """The secret number alone, and then what each tile leaves."""
    return tricks.amounts(trick_of(chain))[:-1]


def refusal(chain: Chain, tile: str) -> Refusal:
    held, step = amounts(chain)[-1], TILES[tile]
    if len(chain) >= LONGEST:
        return Refusal.FULL
    if not tricks.shares_evenly(held, step):
        return Refusal.UNEVEN
    bags, coins = tricks.after(held, step)
    if min(bags, coins) < 0:
        return Refusal.TOO_FEW
    return Refusal.TOO_MANY if bags > MOST.bags or coins > MOST.coins else Refusal.NONE


def holds(chain: Chain) -> bool:
    """Whether each of its tiles could have been laid."""
    return all(
        tile in TILES and refusal(chain[:place], tile) is Refusal.NONE
        for place, tile in enumerate(chain)
    )


def is_trick(chain: Chain) -> bool:
    """Long enough to puzzle a friend, with no bag left, and an answer that the voice can say."""
    bags, coins = amounts(chain)[-1]
    return len(chain) >= _SHORTEST_TRICK and bags == 0 and coins in _ANSWERS


def trick_of(chain: Chain) -> Trick:
    return Step(Operation.THINK), *(TILES[tile] for tile in chain), Step(Operation.REVEAL)


def puzzle_of(chain: Chain) -> Puzzle:
    """The tiles are the digits of one number. They count from 1, so it tells the length too."""
    number = 0
    for tile in reversed(chain):
        number = number * len(_NAMES) + _NAMES.index(tile) + 1
    return OWN.puzzle(*divmod(number, SEEDS))


def chain_of(puzzle: Puzzle) -> Chain:
    number, chain = puzzle.setting * SEEDS + puzzle.seed, []
    while number:
        number, digit = divmod(number - 1, len(_NAMES))
        chain.append(_NAMES[digit])
    return tuple(chain)


class _OwnKind(PuzzleKind[Trick]):
    """Most numbers spell a chain that is no trick."""

    def makes(self, puzzle: Puzzle) -> bool:
        return super().makes(puzzle) and holds(chain := chain_of(puzzle)) and is_trick(chain)


OWN = _OwnKind("X", 9, (lambda puzzle: trick_of(chain_of(puzzle)),))
