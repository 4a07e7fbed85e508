"""Players for measuring EVA's levels: by the real rules, with no boosters, blind to refills."""

from collections.abc import Callable
from dataclasses import replace

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules import attempt as rules
from ratna_models.games.eva.rules.advice import greedy_swap
from ratna_models.games.eva.rules.objective import Objective
from ratna_models.games.eva.rules.rule_sets import legal_swaps
from ratna_models.games.eva.state import Attempt

Bot = Callable[[Objective, Attempt, SeededRandom], tuple[int, int]]

_CARELESS_PERCENT = 30
_SAMPLES = 4


def random_bot(objective: Objective, attempt: Attempt, rng: SeededRandom) -> tuple[int, int]:
    return rng.choice(legal_swaps(attempt.board))


def casual_bot(objective: Objective, attempt: Attempt, rng: SeededRandom) -> tuple[int, int]:
    return (random_bot if rng.chance(_CARELESS_PERCENT) else greedy_swap)(objective, attempt, rng)


def skilled_bot(objective: Objective, attempt: Attempt, rng: SeededRandom) -> tuple[int, int]:
    """Plays each swap and a greedy reply to it, over refills that it imagines."""
    futures = [replace(attempt, random_state=rng.draw()) for _ in range(_SAMPLES)]

    def worth(swap: tuple[int, int]) -> float:
        total = 0.0
        for future in futures:
            after = rules.swap(objective, future, *swap).attempt
            later = rules.swap(objective, after, *greedy_swap(objective, after, rng)).attempt
            total += objective.progress(after.tally) / 4 + objective.progress(later.tally)
            total += (later.tally.score - attempt.tally.score) / 1e6
        return total

    return max(legal_swaps(attempt.board), key=worth)


BOTS: dict[str, Bot] = {"random": random_bot, "casual": casual_bot, "skilled": skilled_bot}


def play(objective: Objective, seed: int, bot: Bot) -> Attempt:
    attempt, rng = rules.begin(objective, seed), SeededRandom(~seed)
    while not rules.over(objective, attempt):
        attempt = rules.swap(objective, attempt, *bot(objective, attempt, rng)).attempt
    return attempt
