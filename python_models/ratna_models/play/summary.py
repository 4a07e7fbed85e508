"""What the hub shows of a game without opening it."""

from enum import StrEnum
from typing import NamedTuple

from ratna_models.play.content import level_count
from ratna_models.play.state import Stars


class Counted(StrEnum):
    LEVELS = "levels"
    TROPHIES = "trophies"
    TRICKS = "tricks"


class Summary(NamedTuple):
    """Numbers only: each game's card finds the words for them."""

    started: bool = False
    done: int = 0
    total: int = 0
    stars: int = 0
    best_score: int = 0
    # What `done` and `total` count.
    counts: Counted = Counted.LEVELS


def of_levels(game_id: str, stars: Stars, *, started: bool) -> Summary:
    total = level_count(game_id)
    # A later release may have saved the stars of levels that this one lacks.
    return Summary(started or bool(stars), min(len(stars), total), total, sum(stars.values()))
