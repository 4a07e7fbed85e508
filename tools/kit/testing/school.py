"""Made-up classes and results, for the gallery, the benchmarks and the tests."""

from datetime import date, timedelta

from ratna_mela.catalog import GAME_IDS, GAMES, syllabus
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.play.history import History
from ratna_models.play.results import FirstTry, Outcome, Result
from ratna_models.profiles.roster import AVATARS, Profile

# Ten a week, for forty weeks.
A_YEAR = 400
_RESULTS_A_RUN = 5


def history(seed: int, results: int = A_YEAR) -> History:
    """Every second result is a lesson of Jewel Sorter."""
    rng, made, ideas = SeededRandom(seed), [], list(syllabus().clues.values())
    for number in range(1, results + 1):
        lesson = number // 2 % len(ideas)
        clues, slips = ideas[lesson], rng.choice((0, 0, 15, 70))
        tries = tuple(
            FirstTry(wanted, rng.choice(clues) if rng.chance(slips) else wanted, glowed=False)
            for wanted in clues * 4
        )
        day = date.today() - timedelta(days=(results - number) * 7 // 10)
        game = rng.choice(GAME_IDS) if number % 2 else "jewel-sorter"
        seconds, tries = 60 + rng.below(300), () if number % 2 else tries
        run, place = divmod(number - 1, _RESULTS_A_RUN)
        code = next(x for x in GAMES if x.id == game).load_rules().kinds[-1].puzzle(0, number).code
        played = (game, lesson + 1, day, Outcome.WON, seconds, 0, tries, code)
        made.append(Result(f"{seed:016x}-{run:012x}", place + 1, *played, stars=3, score=90))
    return History().plus(*made)


def children(count: int) -> list[Profile]:
    """In classes of 45."""
    return [
        Profile(
            f"{n:016x}", f"बच्चा {n}", str(n % 45 + 1), AVATARS[n % 12], group=f"Class {n // 45 + 1}"
        )
        for n in range(count)
    ]
