"""How Gem Flip's older saves are read."""

from ratna_models.core.section import unchanged
from ratna_models.play import old_saves
from ratna_models.play.old_saves import Json, picked

_FIRST_DIAMONDS = 25
_LEVELS = ("diagonal", "six-points", "chequers", "cross", "ring", "scatter", "corners", "diamond")


def _to_version_2(old: Json) -> Json:
    return old | {"spent": max(0, _FIRST_DIAMONDS - old.get("diamonds", _FIRST_DIAMONDS))}


def _to_version_3(old: Json) -> Json:
    current = old.get("attempt", {})
    if victory := old.get("victory"):
        # `attempt` was already the untouched board that follows, which the win leads to again.
        current = victory | {"won_in": victory["moves"]}
    run = old.get("run", {})
    return picked(old, "diamonds", "spent", "run") | {
        "stars": old_saves.stars_by_id(old, _LEVELS),
        "play": _play(current, run),
        "suspended": [_play(each["play"], run) for each in old.get("shelf", ())],
    }


def _play(old: Json, run: Json) -> Json:
    attempt = picked(old, "presses", "hints", "ring_shown", "shown", "won_in")
    puzzle = old.get("puzzle")
    play = old_saves.play(puzzle, "B", old.get("level", 1), attempt, old.get("active_ms", 0))
    on_the_run = (run.get("rung", 0), (run.get("seed") or 0) % 2**22)
    if play["mode"] == "puzzle" and puzzle and (puzzle["setting"], puzzle["seed"]) == on_the_run:
        play["mode"] = "path"
    return play


ALL = (_to_version_2, _to_version_3, unchanged)
