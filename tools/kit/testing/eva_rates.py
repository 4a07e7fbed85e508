"""How the bots fare on one of EVA's levels, and the limits that Book Two keeps."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from statistics import mean, median
from typing import NamedTuple

from kit.testing import eva_bots
from ratna_models.games.eva.content import Level
from ratna_models.games.eva.rules.objective import Objective

_CASUAL_LEAST, _CASUAL_MOST = 30, 95
_BIGGEST_MOVE_MOST = 40


class Rates(NamedTuple):
    """In whole %, as they are published. None where no game gives the figure."""

    random: int | None
    casual: int | None
    skilled: int | None
    # The median, over the casual bot's wins, of the most that one move did for the objective.
    biggest_move: int | None
    # Of all the skilled bot's games.
    three_stars: int | None


class _Game(NamedTuple):
    # 0 for a loss.
    stars: int
    biggest_move: float


def measure(level: Level, games: Mapping[str, int], *, surges: bool = True) -> Rates:
    """With so many games for each bot, always on the same seeds."""
    objective = level.objective if surges else replace(level.objective, luck=0)
    first = level.number << 32
    played = {
        name: [_game(objective, seed, bot) for seed in range(first, first + games[name])]
        for name, bot in eva_bots.BOTS.items()
    }

    def rate(bot: str, stars: int = 1) -> int | None:
        reached = [100 * (game.stars >= stars) for game in played[bot]]
        return round(mean(reached)) if reached else None

    shares = [100 * game.biggest_move for game in played["casual"] if game.stars]
    biggest = round(median(shares)) if shares else None
    return Rates(rate("random"), rate("casual"), rate("skilled"), biggest, rate("skilled", 3))


def broken_limits(level: Level, rates: Rates) -> Iterator[str]:
    """Only Book Two has limits, and each needs the casual bot's games."""
    if not level.board or rates.casual is None:
        return
    if not _CASUAL_LEAST <= rates.casual <= _CASUAL_MOST:
        yield f"the casual bot wins {rates.casual}%, outside {_CASUAL_LEAST}-{_CASUAL_MOST}%"
    if not level.teaches and 2 * (rates.random or 0) > rates.casual:
        yield f"the random bot wins {rates.random}%, over half the casual bot's {rates.casual}%"
    if (rates.biggest_move or 0) > _BIGGEST_MOVE_MOST:
        yield f"one move gives {rates.biggest_move}% of the goal, over {_BIGGEST_MOVE_MOST}%"


def _game(objective: Objective, seed: int, bot: eva_bots.Bot) -> _Game:
    positions = list(eva_bots.positions(objective, seed, bot))
    progress = [objective.progress(attempt.tally) for attempt in positions]
    stars = objective.stars(positions[-1].moves_used) if progress[-1] == 1 else 0
    return _Game(stars, max(after - before for before, after in pairwise(progress)))
