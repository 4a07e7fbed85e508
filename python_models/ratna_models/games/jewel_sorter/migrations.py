"""How Jewel Sorter's older saves are read."""

from ratna_models.core.section import unchanged
from ratna_models.play import old_saves
from ratna_models.play.old_saves import Json, picked

_LEVELS = (
    *("color", "shape", "size", "stars", "pattern", "shine", "direction", "material", "warmth"),
    *("edge", "sound", "habitat", "texture", "sequence", "mood", "light", "number", "nature"),
    *("travel", "mix"),
)


def _to_version_2(old: Json) -> Json:
    return picked(old, "explored") | {
        "stars": old_saves.stars_by_id(old, _LEVELS),
        "play": _play(old) if old.get("attempt") else None,
        "suspended": [_play(each["play"]) for each in old.get("shelf", ())],
    }


def _play(old: Json) -> Json:
    attempt, active_ms = old["attempt"], old.get("active_ms", 0)
    drops = picked(attempt, "drops")
    return old_saves.play(attempt.get("puzzle"), "J", attempt["level"], drops, active_ms)


# Version 3 adds the path.
ALL = (_to_version_2, unchanged)
