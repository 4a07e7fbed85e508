"""Made-up classes and results, for the gallery, the benchmarks and the tests."""

from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

from ratna_mela.catalog import GAME_IDS, GAMES, syllabus
from ratna_models.classroom.lists.draft import Draft, as_profiles
from ratna_models.classroom.progress import ProgressFiles
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.jewel_sorter.content.path import STRANDS
from ratna_models.play import corrections
from ratna_models.play.history import History
from ratna_models.play.results import FirstTry, Outcome, Result
from ratna_models.profiles.profile import Profile
from ratna_models.storage.app_store import AppStore

NAMES = [
    "आरती", "Rahul", "मीना", "Kiran", "सोनू", "Tara", "अमन", "Pooja",
    "ज़ोया", "Imran", "गुरप्रीत", "Lakshmi", "दीपक", "Anjali", "मोहन",
    "Meenakshi Sundaram Venkataraman", "रेखा", "Arjun", "सना", "Joseph", "कविता",
    "Vikram", "नेहा", "Farhan", "सुमन", "Ravi", "गीता", "Manpreet", "अनिल",
    "Divya", "राधा", "Sameer", "चंदन", "Priya", "लक्ष्य", "Nisha", "भोला",
    "Ayesha", "उमा", "Karthik", "संजू", "Mary", "धीरज", "Isha", "खुशबू",
]  # fmt: skip
# Ten a week, for forty weeks.
A_YEAR = 400
_RESULTS_A_RUN = 5


def history(seed: int, results: int = A_YEAR) -> History:
    """Every second result is a lesson of Jewel Sorter."""
    rng, made, ideas = SeededRandom(seed), [], [syllabus().clues[x] for x in syllabus().ideas]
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
        Profile(f"{n:016x}", f"बच्चा {n}", str(n % 45 + 1), group=f"Class {n // 45 + 1}")
        for n in range(count)
    ]


def enrol(store: AppStore, group: str, count: int = 45, weeks: int = 4) -> list[Profile]:
    """A class that has had a few weeks on the path, some children quickly and some with trouble."""
    rows = [[name, str(roll)] for roll, name in enumerate(NAMES[:count], 1)]
    listed = Draft([["name", "roll"], *rows])
    listed.group = group
    store.update(*as_profiles(listed.entries(store.roster), store.roster))
    files = ProgressFiles(store, GAMES)
    for seed, child in enumerate(store.roster.members(group)):
        turns = _turns(seed, store.today(), weeks)
        files.write(child, corrections.with_turn(files.read(child), turns, (), GAMES))
        store.update(replace(child, last_played=turns.results[-1].day))
    return store.roster.members(group)


def _turns(seed: int, today: date, weeks: int) -> History:
    rng, made = SeededRandom(seed), list[Result]()
    reached = Counter[str]()
    hard = rng.choice(("comparing", "shapes", "hindi-sounds", "", "", "", "", "", ""))
    for back in reversed(range(seed % 7 == 5, weeks + 1)):
        for place, strand in enumerate(list(STRANDS.values())[:3] * (1 + rng.below(3)), 1):
            lesson = strand.levels[reached[strand.id]]
            misses = 5 if lesson.skill == hard else rng.choice((0, 0, 0, 1, 1, 2))
            tries = (FirstTry(lesson.skill, lesson.skill * (n >= misses), False) for n in range(8))
            stars = 1 + (misses < 3) + (misses == 0)
            reached[strand.id] += stars > 1
            day, code = today - timedelta(weeks=back), strand.puzzle_of(lesson).code
            played = (
                "jewel-sorter",
                0,
                day,
                Outcome.WON,
                70 + rng.below(90),
                0,
                tuple(tries),
                code,
            )
            made.append(Result(f"{seed:08x}-{back}", place, *played, stars=stars, stars_before=0))
    return History().plus(*made)
