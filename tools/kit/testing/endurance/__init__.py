"""The trials behind tools/endure.py. Each `run` gives a summary, or raises."""

from ratna_mela.catalog import GAMES
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.play.puzzle import SETTINGS, Puzzle


def any_puzzle(rng: SeededRandom) -> Puzzle:
    kind = rng.choice([kind for game in GAMES for kind in game.load_rules().kinds])
    setting = rng.below(kind.settings)
    if setting >= SETTINGS:
        return Puzzle.of_level(kind.letter, setting + 1)
    return kind.puzzle(setting, rng.draw())
