"""What the lessons about numbers share: boxes with numbers on them, and things to count."""

from collections.abc import Callable, Sequence
from functools import partial

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.jewel_sorter.rules.path import faces, sorting
from ratna_models.games.jewel_sorter.rules.path.deal import Face, Piece, Reason, Round, Sign, Words
from ratna_models.games.jewel_sorter.rules.path.sorting import Choice


def into_numbers(
    values: Callable[[], Sequence[int]],
    piece: Callable[[int], Piece],
    rng: SeededRandom,
    wording: str = "{}",
) -> list[Round]:
    """`values` gives a round's three numbers, and `piece` something that comes to one of them."""

    def choice(value: int) -> Choice:
        shown = wording.format(value)
        box = Sign(faces.written(shown, faces.ROOMY, 1), Words(shown), said=spoken(value))
        return Choice(box, partial(piece, value))

    return sorting.rounds(
        lambda: [choice(each) for each in sorted(values())], sorting.DETAILED, rng
    )


def neighbours(options: Sequence[int], rng: SeededRandom) -> Sequence[int]:
    first = rng.below(len(options) - 2)
    return options[first : first + 3]


def confusable(least: int, most: int, rng: SeededRandom) -> Sequence[int]:
    """So near each other that neither a glance nor one digit tells them apart."""
    if most <= 20:
        return neighbours(range(least, most + 1), rng)
    while True:
        first = least + rng.below(most - least + 1)
        places = rng.shuffled(10**place for place in range(len(str(most))))[:2]
        values = {first, *(first + rng.choice((-1, 1)) * place for place in places)}
        if least <= min(values) and max(values) <= most:
            return sorted(values)


def spoken(number: int) -> tuple[Words, ...]:
    """Each number to 100 has a recording, and so has each hundred."""
    parts = (number // 100 * 100, number % 100)
    return tuple(Words(str(part)) for part in parts if part)


def to_count(face: Face, name: Words, line: str, explained: Face | None = None) -> Piece:
    return Piece(face, name, Reason(explained or face, (Words(line),)))


def written(text: str, line: str, explained: Face) -> Piece:
    return to_count(faces.written(text, faces.WIDE, 0.62), Words(text), line, explained)
