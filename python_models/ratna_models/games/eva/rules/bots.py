"""Players for measuring the levels. They use the real rules, no boosters, and can't see refills."""

from collections.abc import Callable
from dataclasses import replace

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules import attempt as rules
from ratna_models.games.eva.rules.attempt import Attempt
from ratna_models.games.eva.rules.classic import cascade
from ratna_models.games.eva.rules.classic.matches import legal_swaps
from ratna_models.games.eva.rules.levels import Level

Bot = Callable[[Level, Attempt, SeededRandom], tuple[int, int]]

_CARELESS_PERCENT = 30
_SAMPLES = 4


def random_bot(level: Level, attempt: Attempt, rng: SeededRandom) -> tuple[int, int]:
    return rng.choice(legal_swaps(attempt.board.kinds))


def greedy_bot(level: Level, attempt: Attempt, rng: SeededRandom) -> tuple[int, int]:
    """The swap whose first clear does most for the objective, and of those the biggest match."""

    def worth(swap: tuple[int, int]) -> tuple[float, int, int]:
        clear = cascade.match_clear(attempt.board.swapped(*swap), attempt.tally)
        if clear is None:
            return 0, 0, 0
        return level.progress(clear.tally), len(clear.cells) + len(clear.made), len(clear.made)

    return max(rng.shuffled(legal_swaps(attempt.board.kinds)), key=worth)


def casual_bot(level: Level, attempt: Attempt, rng: SeededRandom) -> tuple[int, int]:
    return (random_bot if rng.chance(_CARELESS_PERCENT) else greedy_bot)(level, attempt, rng)


def skilled_bot(level: Level, attempt: Attempt, rng: SeededRandom) -> tuple[int, int]:
    """Plays each swap and a greedy reply to it, over refills that it imagines."""
    futures = [replace(attempt, generator_state=rng.draw()) for _ in range(_SAMPLES)]

    def worth(swap: tuple[int, int]) -> float:
        total = 0.0
        for future in futures:
            after = rules.swap(level, future, *swap).attempt
            later = rules.swap(level, after, *greedy_bot(level, after, rng)).attempt
            total += level.progress(after.tally) / 4 + level.progress(later.tally)
            total += (later.tally.score - attempt.tally.score) / 1e6
        return total

    return max(legal_swaps(attempt.board.kinds), key=worth)


BOTS: dict[str, Bot] = {"random": random_bot, "casual": casual_bot, "skilled": skilled_bot}


def play(level: Level, seed: int, bot: Bot) -> Attempt:
    attempt, rng = rules.begin(level, seed), SeededRandom(~seed)
    while not rules.over(level, attempt):
        attempt = rules.swap(level, attempt, *bot(level, attempt, rng)).attempt
    return attempt
