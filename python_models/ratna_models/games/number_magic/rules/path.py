"""The one order in which the workshop leads through its shows and its challenges."""

from ratna_models.games.number_magic.content.workshop import (
    CHALLENGES,
    SHELVES,
    SHOWS,
    STOPS,
    Show,
    Stop,
)
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.state import Stars

ORDER = [STOPS[stop] for shelf in SHELVES for stop in shelf.stops]


def puzzle_of(stop: Stop) -> Puzzle:
    return (SHOWS if isinstance(stop, Show) else CHALLENGES).puzzle_of(stop)


def stop_of(puzzle: Puzzle) -> Stop | None:
    return next((x.level_of(puzzle) for x in (SHOWS, CHALLENGES) if x.kind.makes(puzzle)), None)


def after(stop: Stop) -> Stop:
    """The open bench comes last, and follows itself."""
    return ORDER[min(ORDER.index(stop) + 1, len(ORDER) - 1)]


def next_to_win(stars: Stars) -> Stop:
    return next((stop for stop in ORDER if stop.id not in stars), ORDER[-1])
