"""Which lesson a child should meet again."""

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.jewel_sorter.rules.levels import CLUES, LEVELS
from ratna_models.play import first_tries
from ratna_models.play.history import History

_CANDIDATES = 3


def shaky(history: History) -> list[int]:
    """The levels whose latest first tries had mistakes, the worst first."""
    scores = first_tries.latest(history, CLUES, hinted_too=True)
    missed = [level for level in LEVELS if scores[level.rule].mix_ups]
    return [level.number for level in sorted(missed, key=lambda each: scores[each.rule].share)]


def choose(history: History, stars: tuple[int, ...], rng: SeededRandom) -> int:
    """With nothing to mend, any level that has been won."""
    won = [number for number, earned in enumerate(stars, 1) if earned]
    return rng.choice(shaky(history)[:_CANDIDATES] or won or [1])
