"""Two bots for the gardens of Mira's seasons."""

from collections.abc import Callable
from functools import cache, partial

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.story_merge.rules.seasons.plot import Move, Plot, Position

# Gives the moves among which it picks at random.
Bot = Callable[[Plot, Position], list[Move]]


def random_merging(plot: Plot, position: Position) -> list[Move]:
    """Any merge, and with none any move."""
    moves, tiles = list(plot.moves(position)), position.tiles
    return [(a, b) for a, b in moves if tiles[a] == tiles[b]] or moves


def winning_lengths(plot: Plot, bot: Bot, games: int, seed: int = 0) -> list[int]:
    """The number of moves in each game that it won."""
    rng, choices, lengths = SeededRandom(seed), cache(partial(bot, plot)), []
    for _ in range(games):
        position = plot.opening
        while not plot.is_over(position):
            position = plot.step(position, *rng.choice(choices(position))).position
        if not position.wanted:
            lengths.append(position.moves_made)
    return lengths
