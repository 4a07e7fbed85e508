"""A recorded three-star win of each of EVA's levels, for the tests to replay."""

import itertools
import json
from collections.abc import Iterable
from pathlib import Path
from typing import TypedDict

from ratna_models.games.eva.content import Level
from ratna_models.games.eva.rules import attempt as attempts
from ratna_models.games.eva.rules.rule_sets import legal_swaps
from ratna_models.games.eva.state import Attempt

_BEAM = 3


class Win(TypedDict):
    level: int
    seed: int
    swaps: list[tuple[int, int]]


def record(path: Path, levels: Iterable[Level]) -> None:
    """Keeps every win that still replays, since tests rely on their boards."""
    known: list[Win] = json.loads(path.read_text("utf-8")) if path.exists() else []
    wins = {win["level"]: win for win in known}
    for level in levels:
        if level.number not in wins or not _replays(level, wins[level.number]):
            wins[level.number] = _search(level)
    lines = [json.dumps(wins[number]) for number in sorted(wins)]
    path.write_text("[\n  " + ",\n  ".join(lines) + "\n]\n", "utf-8")


def _replays(level: Level, win: Win) -> bool:
    objective = level.objective
    attempt = attempts.begin(objective, win["seed"])
    for swap in win["swaps"]:
        attempt = attempts.swap(objective, attempt, *swap).attempt
    used = attempt.moves_used
    return (
        attempts.won(objective, attempt)
        and used == len(win["swaps"])
        and objective.stars(used) == 3
    )


def _search(level: Level) -> Win:
    """Tries seed after seed, seeing the refills: this shows the possible, not the likely."""
    objective, seeds = level.objective, itertools.count(1)
    while True:
        seed = next(seeds)
        beam: list[tuple[Attempt, list[tuple[int, int]]]] = [(attempts.begin(objective, seed), [])]
        while objective.stars(beam[0][0].moves_used + 1) == 3:
            beam = sorted(
                (
                    (attempts.swap(objective, attempt, *swap).attempt, [*swaps, swap])
                    for attempt, swaps in beam
                    for swap in legal_swaps(attempt.board)
                ),
                key=lambda line: (objective.progress(line[0].tally), line[0].tally.score),
                reverse=True,
            )[:_BEAM]
            if attempts.won(objective, beam[0][0]):
                return Win(level=level.number, seed=seed, swaps=beam[0][1])
