"""The plays that wait while another is on the screen."""

from collections import Counter
from collections.abc import Iterable

from ratna_models.play.puzzle import Puzzle, PuzzleKind
from ratna_models.play.state import A, Play

# Of each kind of puzzle, and as many again of its daily ones.
ROOM = 3


def trimmed(plays: Iterable[Play[A]]) -> tuple[Play[A], ...]:
    """Without the oldest of any sort that has too many."""
    counts = Counter[tuple[str, bool]]()
    kept = []
    for play in plays:
        sort = play.puzzle.kind, play.puzzle.day is None
        counts[sort] += 1
        if counts[sort] <= ROOM:
            kept.append(play)
    return tuple(kept)


def latest(
    plays: Iterable[Play[A]], kind: PuzzleKind[object], setting: int | None = None
) -> Puzzle | None:
    """The first of this kind, apart from daily ones."""
    puzzles = (play.puzzle for play in plays if kind.makes(play.puzzle) and not play.puzzle.day)
    return next((puzzle for puzzle in puzzles if setting in (None, puzzle.setting)), None)
