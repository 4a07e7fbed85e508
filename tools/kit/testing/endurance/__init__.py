"""The trials behind tools/endure.py. Each `run` gives a summary, or raises."""

from ratna_mela.catalog import GAMES
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.play.puzzle import Puzzle


def any_puzzle(rng: SeededRandom) -> Puzzle:
    maker = rng.choice([maker for game in GAMES for maker in game.makers])
    return maker.puzzle(rng.below(maker.settings), rng.draw())
