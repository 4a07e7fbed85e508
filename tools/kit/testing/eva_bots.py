"""Players for measuring EVA's levels: by the real rules, with no boosters, blind to refills."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules import attempt as rules
from ratna_models.games.eva.rules.advice import greedy_swap, headway, ranked_swaps
from ratna_models.games.eva.rules.objective import Objective
from ratna_models.games.eva.rules.rule_sets import legal_swaps
from ratna_models.games.eva.state import Attempt

Bot = Callable[[Objective, Attempt, SeededRandom], tuple[int, int]]

_CARELESS_PERCENT = 30
_CANDIDATES = 6
_SAMPLES = 2
# As a share of the whole objective.
_SPECIAL_WORTH = 0.04


def random_bot(objective: Objective, attempt: Attempt, rng: SeededRandom) -> tuple[int, int]:
    return rng.choice(legal_swaps(attempt.board))


def casual_bot(objective: Objective, attempt: Attempt, rng: SeededRandom) -> tuple[int, int]:
    return (random_bot if rng.chance(_CARELESS_PERCENT) else greedy_swap)(objective, attempt, rng)


def skilled_bot(objective: Objective, attempt: Attempt, rng: SeededRandom) -> tuple[int, int]:
    """Plays the likeliest swaps over refills that it imagines, and sees what each leaves."""
    futures = [replace(attempt, random_state=rng.draw()) for _ in range(_SAMPLES)]

    def worth(swap: tuple[int, int]) -> float:
        total = 0.0
        for future in futures:
            after = rules.swap(objective, future, *swap).attempt
            now = objective.progress(after.tally)
            reply = max(headway(objective, after, each)[0] for each in legal_swaps(after.board))
            specials = sum(bool(cell.special) for cell in after.board.cells)
            total += 2 if now == 1 else now / 4 + reply + _SPECIAL_WORTH * specials
            total += (after.tally.score - attempt.tally.score) / 1e6
        return total

    return max(ranked_swaps(objective, attempt, rng)[:_CANDIDATES], key=worth)


BOTS: dict[str, Bot] = {"random": random_bot, "casual": casual_bot, "skilled": skilled_bot}


def positions(objective: Objective, seed: int, bot: Bot) -> Iterator[Attempt]:
    """The game as it is dealt, and after each move."""
    attempt, rng = rules.begin(objective, seed), SeededRandom(~seed)
    yield attempt
    while not rules.over(objective, attempt):
        attempt = rules.swap(objective, attempt, *bot(objective, attempt, rng)).attempt
        yield attempt


def play(objective: Objective, seed: int, bot: Bot) -> Attempt:
    *_, last = positions(objective, seed, bot)
    return last
