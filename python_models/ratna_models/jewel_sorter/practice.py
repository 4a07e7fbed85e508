"""Which lesson a child should meet again."""

from ratna_models.core import first_tries
from ratna_models.core.generator import Generator
from ratna_models.core.history import History
from ratna_models.jewel_sorter.levels import CLUES, LEVELS

_CANDIDATES = 3


def shaky(history: History) -> list[int]:
    """The levels whose latest first tries had mistakes, the worst first."""
    scores = first_tries.latest(history, CLUES, hinted_too=True)
    missed = [level for level in LEVELS if scores[level.rule].mix_ups]
    return [level.number for level in sorted(missed, key=lambda each: scores[each.rule].share)]


def choose(history: History, stars: tuple[int, ...], dice: Generator) -> int:
    """With nothing to mend, any level that has been won."""
    won = [number for number, earned in enumerate(stars, 1) if earned]
    return dice.choice(shaky(history)[:_CANDIDATES] or won or [1])
