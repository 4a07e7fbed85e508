"""What the hub shows of a game without opening it."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Summary:
    """Numbers only: each game's card finds the words for them."""

    started: bool = False
    done: int = 0
    total: int = 0
    stars: int = 0
    best_score: int = 0
    # What `done` and `total` count.
    counts: Literal["levels", "trophies", "tricks"] = "levels"
