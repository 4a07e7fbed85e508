"""Shared by the games' migrations from the saves that had no `Play`, and stars by position."""

from collections.abc import Sequence
from typing import Any

from ratna_models.core.checks import require

Json = dict[str, Any]


def stars_by_id(old: Json, level_ids: Sequence[str]) -> Json:
    stars = old.get("stars", [])
    require(len(stars) <= len(level_ids), "stars of levels that existed")
    return {level: won for level, won in zip(level_ids, stars, strict=False) if won != 0}


def play(puzzle: Json | None, letter: str, level: int, attempt: Json, active_ms: int) -> Json:
    """Those saves had no puzzle for a level of the campaign, whose kind is `letter`."""
    mode = "campaign" if puzzle is None else "daily" if puzzle.get("day") else "puzzle"
    puzzle = puzzle or {"kind": letter, "setting": level - 1}
    return {"puzzle": puzzle, "mode": mode, "attempt": attempt, "active_ms": active_ms}


def picked(old: Json, *keys: str) -> Json:
    return {key: old[key] for key in keys if key in old}
