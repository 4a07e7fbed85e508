"""1089. A number less its reverse is so many 99s, and each of those with its reverse is 1089."""

from collections.abc import Sequence

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.number_magic.content.workshop import Act
from ratna_models.games.number_magic.rules.shows import scene
from ratna_models.games.number_magic.rules.shows.scene import Heap, Prop, Scene, column_sum

# With ends that are only 1 apart the difference is 99, and a child would not write it as 099.
SECRETS = [secret for secret in range(100, 1000) if secret // 100 - secret % 10 >= 2]
# Nor need an example have a reverse that begins with 0.
_EXAMPLES = [secret for secret in SECRETS if secret % 10]
# Fruit stands for the digits that only the player knows.
_STEPS = (
    scene.written("reversal-think", "🍎🍌🍇"),
    column_sum("reversal-take", "🍎🍌🍇", "−", "🍇🍌🍎", "🍓🍐🍊"),
    column_sum("reversal-add", "🍓🍐🍊", "+", "🍊🍐🍓", "🎩"),
)


def backwards(number: int) -> int:
    return int(str(number)[::-1])


def working(secret: int) -> tuple[int, int]:
    """The result of each of the two sums."""
    left = secret - backwards(secret)
    return left, left + backwards(left)


def scenes(act: Act, rng: SeededRandom, _answers: Sequence[int]) -> list[Scene]:
    secret = rng.choice(_EXAMPLES)
    left, answer = working(secret)
    match act:
        case Act.WATCH:
            return [*_STEPS, scene.hat(answer)]
        case Act.WHY:
            return _why(secret)
        case Act.REHEARSE:
            return [
                scene.written("rabbit-number", secret),
                column_sum("reversal-take", secret, "−", backwards(secret)).asking(left),
                column_sum("reversal-add", left, "+", backwards(left)).asking(answer),
            ]
        case Act.PERFORM:
            return scene.performance(_STEPS, answer)


def _why(secret: int) -> list[Scene]:
    left, answer = working(secret)
    first, last = secret // 100, secret % 10
    gap = first - last
    so_many_99s = f"{first} − {last} = {gap} → {gap} × 99 = {left}"
    pairs = (f"{99 * n}+{backwards(99 * n)}" for n in range(2, 6))
    total = (*[Heap(100)] * 9, *[Heap(10, come=10)] * 18, Heap(9))
    return [
        column_sum("reversal-swap", secret, "−", backwards(secret), left),
        Scene("reversal-99", Prop.BEADS, so_many_99s, heaps=(Heap(100, 1),) * gap),
        scene.written("reversal-ends", *pairs),
        Scene("reversal-total", Prop.BEADS, f"900 + 180 + 9 = {answer}", heaps=total),
    ]
