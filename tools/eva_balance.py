"""Measures how often bots win each of EVA's levels, or finds a three-star win of each.

uv run tools/eva_balance.py [--random N] [--casual N] [--skilled N] [--no-surge]
uv run tools/eva_balance.py --three-stars tests/games/eva/three_stars.json
"""

import argparse
import itertools
import json
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import replace
from pathlib import Path
from statistics import mean

from tqdm import tqdm

from kit.testing import eva_bots
from ratna_models.games.eva.content import CAMPAIGN, CHAPTERS
from ratna_models.games.eva.rules import attempt as attempts
from ratna_models.games.eva.rules.objective import Objective
from ratna_models.games.eva.rules.rule_sets import legal_swaps
from ratna_models.games.eva.state import Attempt

_BATCH = 10
_BEAM = 3
_LEVELS = [level.objective for level in CAMPAIGN.levels]


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays EVA's levels with eva_bots.")
    for bot, games in {"random": 1000, "casual": 1000, "skilled": 40}.items():
        parser.add_argument(f"--{bot}", type=int, default=games, metavar="N", help="games a level")
    parser.add_argument("--no-surge", action="store_true", help="make every refill even")
    parser.add_argument("--three-stars", type=Path, metavar="FILE", help="record wins instead")
    asked = parser.parse_args()
    if asked.three_stars:
        _record_three_stars(asked.three_stars)
    else:
        levels = [replace(level, luck=0) if asked.no_surge else level for level in _LEVELS]
        _measure(
            levels, {bot: games for bot in eva_bots.BOTS if (games := getattr(asked, bot)) > 0}
        )


def _measure(levels: list[Objective], games: dict[str, int]) -> None:
    began, wins = time.monotonic(), Counter[tuple[int, str]]()
    with ProcessPoolExecutor() as pool:
        batches = {
            pool.submit(_wins, level, bot, _seeds(number, count)[first : first + _BATCH]): (
                number,
                bot,
            )
            for number, level in enumerate(levels, 1)
            for bot, count in games.items()
            for first in range(0, count, _BATCH)
        }
        for batch in tqdm(as_completed(batches), total=len(batches), unit="batch"):
            wins[batches[batch]] += batch.result()

    def rates(numbers: list[int]) -> list[str]:
        return [f"{mean(100 * wins[n, bot] / games[bot] for n in numbers):.0f}" for bot in games]

    rows = [["level", "p", *games], ["---"] * (2 + len(games))]
    for number, level in enumerate(levels, 1):
        rows.append([str(number), f"{level.luck / 100:g}", *rates([number])])
    for place, chapter in enumerate(CHAPTERS, 1):
        numbers = [level.number for level in CAMPAIGN.levels if level.chapter == chapter]
        rows.append([f"chapter {place}", "", *rates(numbers)])
    print(*(f"| {' | '.join(row)} |" for row in rows), sep="\n")
    print(f"\nWin rates in %. Games a level: {games}. {time.monotonic() - began:.0f} s.")


def _seeds(number: int, count: int) -> range:
    return range(number << 32, (number << 32) + count)


def _wins(level: Objective, bot: str, seeds: range) -> int:
    return sum(
        attempts.won(level, eva_bots.play(level, seed, eva_bots.BOTS[bot])) for seed in seeds
    )


def _record_three_stars(path: Path) -> None:
    with ProcessPoolExecutor() as pool:
        found = tqdm(pool.map(_three_star_win, _LEVELS), total=len(_LEVELS), unit="level")
        lines = [json.dumps({"level": number, **win}) for number, win in enumerate(found, 1)]
    path.write_text("[\n  " + ",\n  ".join(lines) + "\n]\n", "utf-8")


def _three_star_win(level: Objective) -> dict[str, object]:
    """Tries seed after seed, seeing the refills: this shows the possible, not the likely."""
    seeds = itertools.count(1)
    while True:
        seed = next(seeds)
        beam: list[tuple[Attempt, list[tuple[int, int]]]] = [(attempts.begin(level, seed), [])]
        while level.stars(beam[0][0].moves_used + 1) == 3:
            beam = sorted(
                (
                    (attempts.swap(level, attempt, *swap).attempt, [*swaps, swap])
                    for attempt, swaps in beam
                    for swap in legal_swaps(attempt.board)
                ),
                key=lambda line: (level.progress(line[0].tally), line[0].tally.score),
                reverse=True,
            )[:_BEAM]
            if attempts.won(level, beam[0][0]):
                return {"seed": seed, "swaps": beam[0][1]}


if __name__ == "__main__":
    main()
