"""The trials behind tools/endure.py. Each `run` gives a summary, or raises."""

from ratna_mela.catalog import GAMES
from ratna_models.core.generator import Generator
from ratna_models.core.puzzle import Puzzle


def any_puzzle(dice: Generator) -> Puzzle:
    maker = dice.choice([maker for game in GAMES for maker in game.makers])
    return maker.puzzle(dice.below(maker.settings), dice.draw())
