"""How EVA's older saves are read."""

from ratna_models.core.section import unchanged
from ratna_models.play import old_saves
from ratna_models.play.old_saves import Json, picked

_LEVELS = (
    *("first-light", "growing-glow", "garden-bloom", "line-power", "garden-restored"),
    *("forest-path", "emerald-hunt", "starlight", "forest-fusion", "forest-recovery"),
    *("skyward", "cloud-colors", "rainbow-bridge", "high-winds", "sky-treasure"),
    *("moonlit", "violet-trial", "crystal-storm", "valley-endurance", "heart-fragment"),
)


def _to_version_2(old: Json) -> Json:
    waiting = (each for each in old.get("shelf", ()) if each["play"].get("attempt"))
    return picked(old, "stock", "expeditions_won") | {
        "stars": old_saves.stars_by_id(old, _LEVELS),
        "play": _play(old, old.get("puzzle"), old) if old.get("attempt") else None,
        "suspended": [_play(old, each["puzzle"], each["play"]) for each in waiting],
    }


def _play(old: Json, puzzle: Json | None, played: Json) -> Json:
    attempt = played["attempt"]
    kinds = attempt["board"]["kinds"]
    cells = list(zip(kinds, attempt["board"].get("specials", [0] * len(kinds)), strict=True))
    attempt = (attempt | picked(played, "boosters_used", "returned")) | {
        "board": {"rules": "classic", "shape": {"columns": 8, "rows": 8}, "cells": cells},
        "random_state": attempt["generator_state"],
        "dialogue_dismissed": puzzle is None and old.get("dialogue_dismissed", False),
    }
    return old_saves.play(puzzle, "V", old.get("level", 1), attempt, played.get("active_ms", 0))


# Version 3 adds Book Two, which a release that knows version 2 would take for damage.
ALL = (_to_version_2, unchanged)
