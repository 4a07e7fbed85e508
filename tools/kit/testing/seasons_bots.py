"""Two bots and a search for the gardens of Mira's seasons."""

from collections.abc import Callable
from functools import cache, partial
from heapq import nsmallest

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.story_merge.rules.seasons import lookahead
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


def search(plot: Plot, width: int) -> tuple[Move, ...] | None:
    """A beam search. Its win is short, but there may be a shorter one."""
    beam: dict[Position, tuple[Move, ...]] = {plot.opening: ()}
    while beam:
        reached = {
            plot.step(position, *move).position: (*line, move)
            for position, line in beam.items()
            if not plot.is_over(position)
            for move in plot.moves(position)
        }
        best = nsmallest(width, reached, key=partial(lookahead.cost, plot))
        if best and not best[0].wanted:
            return reached[best[0]]
        beam = {position: reached[position] for position in best}
    return None
