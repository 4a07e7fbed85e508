"""How Number Magic's older saves are read."""

from ratna_models.core.section import unchanged
from ratna_models.play import old_saves
from ratna_models.play.old_saves import Json, picked


def _to_version_2(old: Json) -> Json:
    return picked(old, "performances") | {
        "play": _play(old.get("puzzle"), old.get("stage", 1), old.get("active_ms", 0)),
        "suspended": [_play(each["puzzle"], each["play"], 0) for each in old.get("shelf", ())],
    }


def _play(puzzle: Json | None, stage: int, active_ms: int) -> Json:
    return old_saves.play(puzzle, "M", 1, {"stage": stage}, active_ms)


# Version 3 adds the workshop.
ALL = (_to_version_2, unchanged)
