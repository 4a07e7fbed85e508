"""The trials behind tools/endure.py. Each `run` gives a summary, or raises."""

from ratna_mela.catalog import GAMES
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.play.puzzle import Puzzle


def any_puzzle(rng: SeededRandom) -> Puzzle:
    kind = rng.choice([kind for game in GAMES for kind in game.load_rules().kinds])
    return kind.puzzle(rng.below(kind.settings), rng.draw())
