"""Where a game keeps its campaign's attempt and its unfinished puzzles while another is played."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from ratna_models.play.puzzle import Puzzle

T = TypeVar("T")

# Of each kind of puzzle, and as many again of its daily ones.
_ROOM = 3


@dataclass(frozen=True)
class Shelved(Generic[T]):
    # None for the campaign.
    puzzle: Puzzle | None
    play: T


def exchange(
    shelf: tuple[Shelved[T], ...], kept: Shelved[T] | None, wanted: Puzzle | None
) -> tuple[tuple[Shelved[T], ...], T | None]:
    """Puts `kept` at the front, and takes `wanted` off if it is there."""
    everything = (kept, *shelf) if kept else shelf
    found = next((each.play for each in everything if each.puzzle == wanted), None)
    rest: list[Shelved[T]] = []
    for each in everything:
        alike = sum(_sort_of(other) == _sort_of(each) for other in rest)
        if each.puzzle != wanted and alike < _ROOM:
            rest.append(each)
    return tuple(rest), found


def latest(shelf: tuple[Shelved[T], ...], kind: str, setting: int | None = None) -> Puzzle | None:
    """The unfinished puzzle of this kind that was played last, apart from daily ones."""
    puzzles = (each.puzzle for each in shelf if each.puzzle and not each.puzzle.day)
    return next((p for p in puzzles if p.kind == kind and setting in (None, p.setting)), None)


def _sort_of(each: Shelved[T]) -> tuple[str, bool] | None:
    return (each.puzzle.kind, each.puzzle.day is None) if each.puzzle else None
