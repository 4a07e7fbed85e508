"""The trials behind tools/endure.py. Each `run` gives a summary, or raises."""

from ratna_mela.catalog import GAMES
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.play.puzzle import SETTINGS, Puzzle


def any_puzzle(rng: SeededRandom) -> Puzzle:
    """One that can be played, of any kind."""
    kind = rng.choice([kind for game in GAMES for kind in game.load_rules().kinds])
    while True:
        setting = rng.below(kind.settings)
        seeded = kind.puzzle(setting % SETTINGS, rng.below(10 ** (1 + rng.below(7))))
        # A level has no seed of its own.
        for puzzle in (seeded, Puzzle.of_level(kind.letter, setting + 1)):
            if kind.makes(puzzle):
                return puzzle
