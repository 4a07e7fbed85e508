"""Measures how often two bots win each garden of Mira's seasons, or searches for a win of each.

uv run tools/seasons_balance.py [--games N] [--search] [GARDEN ...]

It fails if a garden breaks a limit. See docs/developers/games/story-merge.md.
"""

import argparse
import json
import sys

from kit.testing import seasons_bots
from ratna_models.games.story_merge.content.seasons import YEAR, SeasonGarden, plot_of
from ratna_models.games.story_merge.rules.seasons import lookahead

_BEAM_WIDTH = 12


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays Mira's seasons with seasons_bots.")
    parser.add_argument("numbers", nargs="*", type=int, metavar="GARDEN", help="all if not given")
    parser.add_argument("--games", type=int, default=200, metavar="N", help="for each bot")
    parser.add_argument("--search", action="store_true", help="print each garden's `win` instead")
    asked = parser.parse_args()
    if asked.games < 1 or not all(1 <= number <= len(YEAR.levels) for number in asked.numbers):
        parser.error(f"it needs at least one game, and gardens from 1 to {len(YEAR.levels)}")
    gardens = [YEAR.levels[number - 1] for number in asked.numbers] or list(YEAR.levels)
    faults = _search(gardens) if asked.search else _measure(gardens, asked.games)
    sys.exit("\n".join(faults) or None)


def _search(gardens: list[SeasonGarden]) -> list[str]:
    faults = []
    for garden in gardens:
        plot = plot_of(garden)
        if win := lookahead.search(plot, plot.opening, _BEAM_WIDTH):
            print(f"{garden.id}: win = {json.dumps(win)}")
        else:
            faults.append(f"Garden {garden.number}: no win was found.")
    return faults


def _measure(gardens: list[SeasonGarden], games: int) -> list[str]:
    faults = []
    print("| garden | gift | moves | recorded win | random merging, % | one move ahead, % |")
    print("| --- " * 6 + "|")
    for garden in gardens:
        random, ahead = (
            100 * len(seasons_bots.winning_lengths(plot_of(garden), bot, games)) / games
            for bot in (seasons_bots.random_merging, lookahead.best_moves)
        )
        number = f"{garden.number}{', teaching' * garden.teaching}"
        cells = number, garden.title, garden.moves, len(garden.win), f"{random:g}", f"{ahead:g}"
        print("|", " | ".join(map(str, cells)), "|", flush=True)
        if not garden.teaching and not (random < 20 and 40 <= ahead <= 90):
            faults.append(f"Garden {garden.number}: expected under 20%, and 40-90%.")
    return faults


if __name__ == "__main__":
    main()
