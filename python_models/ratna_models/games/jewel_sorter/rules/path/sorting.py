"""Deals the rounds of any lesson whose pieces are sorted into boxes."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import cycle
from typing import NamedTuple, TypeVar

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.jewel_sorter.rules.path.deal import Piece, Round, Sign

T = TypeVar("T")

# Pieces in each round. Nine questions of three boxes, or twelve of two, are too many to guess.
PLAIN, DETAILED, PAIRS = (5, 5), (3, 3, 3), (2,) * 6
_OF_TWO_BOXES = (4, 4, 4)
_MOST_IN_A_BOX = 3
_TRIES_TO_DIFFER = 5


class Choice(NamedTuple):
    box: Sign
    # Each call gives another piece that belongs in it.
    make: Callable[[], Piece]


def rounds(
    choose: Callable[[], Sequence[Choice]], sizes: Sequence[int], rng: SeededRandom
) -> list[Round]:
    """`choose` gives a round's boxes."""
    dealt, choices = [], choose()
    for answers in answers_for(len(choices), _OF_TWO_BOXES if len(choices) == 2 else sizes, rng):
        pieces: list[Piece] = []
        for box in answers:
            pieces.append(_unlike(pieces, choices[box])._replace(box=box))
        dealt.append(Round(tuple(choice.box for choice in choices), tuple(pieces)))
        choices = choose()
    return dealt


def in_turn(items: Iterable[T], rng: SeededRandom) -> Callable[[], T]:
    """None comes again before all have come."""
    return cycle(rng.shuffled(items)).__next__


def some(items: Sequence[T], count: int, rng: SeededRandom) -> list[T]:
    """In their own order."""
    return [items[place] for place in sorted(rng.shuffled(range(len(items)))[:count])]


def _unlike(others: Sequence[Piece], choice: Choice) -> Piece:
    """If it can be: three o'clock looks only one way."""
    for _ in range(_TRIES_TO_DIFFER):
        piece = choice.make()
        if all(piece.face != other.face for other in others):
            break
    return piece


def answers_for(boxes: int, sizes: Sequence[int], rng: SeededRandom) -> list[list[int]]:
    """Not so many to each box, or the last piece's box could be told by what is left."""
    while True:
        answers = [[rng.below(boxes) for _ in range(size)] for size in sizes]
        crowded = any(
            max(Counter(each).values()) > min(max(1, len(each) - 1), _MOST_IN_A_BOX)
            for each in answers
        )
        overall = Counter(box for each in answers for box in each)
        if (
            not crowded
            and len(overall) == boxes
            and max(overall.values()) <= sum(sizes) / boxes + 1.7
        ):
            return answers
