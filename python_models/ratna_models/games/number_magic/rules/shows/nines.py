"""The nines trick. A number less its digits is so many nines, whose own digits make 9."""

from collections.abc import Sequence

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.number_magic.content.workshop import Act
from ratna_models.games.number_magic.rules.shows import scene
from ratna_models.games.number_magic.rules.shows.scene import Heap, Prop, Scene, column_sum

SECRETS = range(10, 100)
# So that an example has rods to fill up, and ones to take away.
_EXAMPLES = [secret for secret in SECRETS if secret > 30 and secret % 10]
# In the explanation the two digits must be told apart, and the ones must not look like a nine.
_PLAIN_EXAMPLES = [secret for secret in _EXAMPLES if secret % 10 not in (9, secret // 10)]
# Fruit stands for the digits that only the player knows.
_STEPS = (
    scene.written("nines-think", "🍎🍌"),
    column_sum("nines-add", "🍎", "+", "🍌", "🧺"),
    column_sum("nines-take", "🍎🍌", "−", "🧺", "🍓🍐"),
    column_sum("nines-add-again", "🍓", "+", "🍐", "🎩"),
)


def working(secret: int) -> tuple[int, int, int]:
    """The result of each of the three sums."""
    digits = sum(divmod(secret, 10))
    return digits, secret - digits, sum(divmod(secret - digits, 10))


def scenes(act: Act, rng: SeededRandom, _answers: Sequence[int]) -> list[Scene]:
    secret = rng.choice(_PLAIN_EXAMPLES if act is Act.WHY else _EXAMPLES)
    digits, left, answer = working(secret)
    match act:
        case Act.WATCH:
            return [*_STEPS, scene.hat(answer)]
        case Act.WHY:
            return _why(secret)
        case Act.REHEARSE:
            return [
                scene.written("rabbit-number", secret),
                column_sum("nines-add", secret // 10, "+", secret % 10).asking(digits),
                column_sum("nines-take", secret, "−", digits).asking(left),
                column_sum("nines-add-again", left // 10, "+", left % 10).asking(answer),
            ]
        case Act.PERFORM:
            return scene.performance(_STEPS, answer)


def _why(secret: int) -> list[Scene]:
    (tens, ones), (_, left, answer) = divmod(secret, 10), working(secret)
    given = tens - 1
    last_sum = f"{left} → {given} + {left % 10} = {answer}"
    return [
        _beads("nines-rods", f"{secret}", *[Heap(10)] * tens, Heap(ones)),
        _beads("nines-off", f"{secret} − {tens} − {ones}", *[Heap(10, 1)] * tens, Heap(ones, ones)),
        _beads("nines-left", f"{tens} × 9 = {left}", *[Heap(9)] * tens),
        _beads("nines-fill", last_sum, *[Heap(10, come=1)] * given, Heap(9, given)),
    ]


def _beads(line: str, text: str, *heaps: Heap) -> Scene:
    return Scene(line, Prop.BEADS, text, heaps=heaps)
