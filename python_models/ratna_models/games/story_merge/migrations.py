"""How Story Merge's older saves are read."""

from ratna_models.play import old_saves
from ratna_models.play.old_saves import Json, picked

_CHAPTERS = {1: "lost-garden", 2: "bright-path", 3: "old-oak", 4: "home-again"}


def _to_version_2(old: Json) -> Json:
    return picked(old, "trophies", "best_score", "hints_ever") | {
        "play": _play(old.get("puzzle"), old.get("day")),
        "suspended": [_play(each["puzzle"], each["play"]) for each in old.get("shelf", ())],
        "yesterday": _play(None, old.get("yesterday")),
        "news": [_CHAPTERS.get(dialog, dialog) for dialog in old.get("dialogs", ())],
    }


def _play(puzzle: Json | None, day: Json | None) -> Json | None:
    if day is None:
        return None
    attempt = day | {"random_state": day["generator_state"]}
    return old_saves.play(puzzle, "D", 1, attempt, day.get("active_ms", 0))


def _to_version_3(old: Json) -> Json:
    return old | {"before_restart": old.get("yesterday")}


def _to_version_4(old: Json) -> Json:
    """A day that had reached the last chapter opens the seasons."""
    plays = filter(None, (old.get("play"), old.get("before_restart"), *old.get("suspended", ())))
    days = (play["attempt"] for play in plays if play["mode"] == "campaign")
    return old | {"story_told": any(day.get("merges", 0) >= 32 for day in days)}


ALL = (_to_version_2, _to_version_3, _to_version_4)
