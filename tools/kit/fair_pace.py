"""Made-up children, who play the real levels for a school year and spend tickets as they come.

Their minutes and chances are guesses. No child has been timed.
"""

import statistics
from collections.abc import Iterator
from datetime import timedelta
from itertools import pairwise
from typing import NamedTuple

from kit.testing.states import MemoryStore
from ratna_mela.catalog import GAMES
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.fair import content, moves, purse
from ratna_models.fair.state import FAIR
from ratna_models.play.game_entry import GameEntry
from ratna_models.play.results import Outcome, Result
from ratna_models.play.stamps import STAMPS

SITTINGS = 80
SITTING_MINUTES = 20
# For one try at a level, or at a daily puzzle.
_MINUTES = {"gem-flip": 2.5, "jewel-sorter": 2.5, "eva": 4, "number-magic": 2.5, "story-merge": 4}
# Of every hundred tries. The first are spent on what pays nothing, such as replays and Zen.
_UNPAID, _DAILY = 20, 15


class Ability(NamedTuple):
    name: str
    slowness: float
    wins_in_100: int
    # Each is as likely as the others.
    stars: tuple[int, ...]


ABILITIES = (
    Ability("slow", 1.25, 65, (1, 1, 2)),
    Ability("middling", 1, 75, (1, 2, 3)),
    Ability("quick", 0.85, 85, (2, 3, 3)),
)


def year(ability: Ability, seed: int, saves: MemoryStore, sittings: int = SITTINGS) -> list[float]:
    """The minute at which each thing was chosen."""
    rng, minute, chosen = SeededRandom(seed), 0.0, list[float]()
    wishes = rng.shuffled([*content.things(), *content.outfits()])
    levels = {game.id: levels_of(game) for game in GAMES}
    while minute < sittings * SITTING_MINUTES:
        game, roll = rng.choice(GAMES), rng.below(100)
        # A game's first level can hardly be lost.
        first = not chosen
        minute += _MINUTES[game.id] * ability.slowness
        if not first and (roll < _UNPAID or rng.below(100) >= ability.wins_in_100):
            continue
        code = None if roll >= 100 - _DAILY and not first else next(levels[game.id], None)
        if code:
            win(game, code, rng.choice(ability.stars), saves)
        elif game.daily:
            day = saves.today + timedelta(minute // SITTING_MINUTES)
            saves.put(STAMPS, saves.load(STAMPS).plus(game.id, day))
        while wishes and (tickets := purse.purse_of(saves, GAMES)).affords:
            saves.put(FAIR, moves.choose(saves.load(FAIR), tickets, wishes.pop()))
            chosen.append(minute)
    return chosen


def table_row(ability: Ability, children: int = 5) -> str:
    years = [year(ability, seed, MemoryStore()) for seed in range(children)]
    gaps = [(b - a) / SITTING_MINUTES for each in years for a, b in pairwise(each)]
    columns = (
        ability.name,
        f"{max(each[0] for each in years):.1f}",
        f"{statistics.median(gaps):.1f}",
        f"{max(gaps):.1f}",
        f"{statistics.median(map(len, years)):.0f}",
        f"{statistics.median(each[-1] for each in years) / SITTING_MINUTES:.0f}",
    )
    return f"| {' | '.join(columns)} |"


def levels_of(game: GameEntry) -> Iterator[str]:
    """Their codes. The story and the first trick give no stars, and are left out."""
    tracks = (track for track in game.load_rules().tracks if len(track.levels) > 1)
    return (track.puzzle_of(level).code for track in tracks for level in track.levels)


def win(game: GameEntry, code: str, stars: int, saves: MemoryStore) -> None:
    won = Result("", 1, game.id, 0, saves.today, Outcome.WON, 0, 0, code=code, stars=stars)
    saves.put(game.section, game.load_rules().crediting(saves.load(game.section), won))
