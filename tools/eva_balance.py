"""Measures how often bots win each of EVA's levels, or finds a three-star win of each.

uv run tools/eva_balance.py [--levels 21-35,40] [--random N] [--casual N] [--skilled N] [--no-surge]
uv run tools/eva_balance.py --three-stars tests/games/eva/three_stars.json

It fails if a level of Book Two breaks a limit. See docs/developers/games/eva-balance.md.
"""

import argparse
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import mean

from tqdm import tqdm

from kit.testing import eva_bots, eva_rates, eva_wins
from kit.testing.eva_rates import Rates
from ratna_models.games.eva.content import CAMPAIGN, CHAPTERS, Level

_Measured = list[tuple[Level, Rates]]
_Row = list[object]


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays EVA's levels with eva_bots.")
    parser.add_argument("--levels", type=_levels, default=CAMPAIGN.levels, help="such as 21-35,40")
    for bot, games in {"random": 1000, "casual": 1000, "skilled": 40}.items():
        parser.add_argument(f"--{bot}", type=int, default=games, metavar="N", help="games a level")
    parser.add_argument("--no-surge", action="store_true", help="make every refill even")
    parser.add_argument("--jobs", type=int, metavar="N", help="processes; one a core if not given")
    parser.add_argument("--three-stars", type=Path, metavar="FILE", help="record wins instead")
    asked = parser.parse_args()
    if asked.jobs is not None and asked.jobs < 1:
        parser.error("--jobs needs at least 1")
    if asked.three_stars:
        eva_wins.record(asked.three_stars, tqdm(asked.levels, unit="level"))
        return
    began, counts = time.monotonic(), {bot: getattr(asked, bot) for bot in eva_bots.BOTS}
    measure = partial(eva_rates.measure, games=counts, surges=not asked.no_surge)
    with ProcessPoolExecutor(asked.jobs) as pool:
        results = tqdm(pool.map(measure, asked.levels), total=len(asked.levels), unit="level")
        measured = list(zip(asked.levels, results, strict=True))
    _print_book_one([each for each in measured if not each[0].board], surges=not asked.no_surge)
    _print_book_two([each for each in measured if each[0].board])
    print(f"Rates in %. Games a level: {counts}. {time.monotonic() - began:.0f} s.")
    faults = [
        f"Level {level.number}, {level.title}: {fault}."
        for level, rates in measured
        for fault in eva_rates.broken_limits(level, rates)
    ]
    sys.exit("\n".join(faults) or None)


def _levels(text: str) -> list[Level]:
    numbers: set[int] = set()
    for span in text.split(","):
        first, _, last = span.partition("-")
        ends = (first, last or first)
        if not all(map(str.isdecimal, ends)):
            raise argparse.ArgumentTypeError(f"{span!r} is not like 21 or 21-35")
        low, high = map(int, ends)
        if not 1 <= low <= high <= len(CAMPAIGN.levels):
            raise argparse.ArgumentTypeError(f"the levels run from 1 to {len(CAMPAIGN.levels)}")
        numbers.update(range(low, high + 1))
    return [level for level in CAMPAIGN.levels if level.number in numbers]


def _print_book_one(measured: _Measured, *, surges: bool) -> None:
    rows: list[_Row] = [
        [level.number, f"{level.luck / 100 if surges else 0:g}", *_win_rates([rates])]
        for level, rates in measured
    ]
    for place, chapter in enumerate(CHAPTERS, 1):
        if within := [rates for level, rates in measured if level.chapter == chapter]:
            rows.append([f"chapter {place}", "", *_win_rates(within)])
    _print_table(["level", "p", *eva_bots.BOTS], rows)


def _win_rates(levels: list[Rates]) -> list[int | None]:
    """Each bot's mean over these levels."""
    columns = ([getattr(rates, bot) for rates in levels] for bot in eva_bots.BOTS)
    return [None if None in column else round(mean(column)) for column in columns]


def _print_book_two(measured: _Measured) -> None:
    _print_table(
        ["level", "name", "moves", *eva_bots.BOTS, "biggest move", "skilled, three stars"],
        [[level.number, level.title, level.moves, *rates] for level, rates in measured],
    )


def _print_table(heads: _Row, rows: list[_Row]) -> None:
    if rows:
        rule: _Row = ["---"] * len(heads)
        for row in (heads, rule, *rows):
            print("|", " | ".join("-" if cell is None else str(cell) for cell in row), "|")
        print()


if __name__ == "__main__":
    main()
