"""Three boards that can hardly be lost, for a child who has never played."""

from ratna_models.games.gem_flip.rules.board import CLASSIC, Opening, after
from ratna_models.play.puzzle import Puzzle, PuzzleKind

# One block; two that the corners cut short; two that share a tile, as those of level 1 do.
_PRESSES = ((12,), (0, 24), (6, 18))


def _version_1(puzzle: Puzzle) -> Opening:
    presses = _PRESSES[puzzle.setting]
    return Opening(CLASSIC, after(0, presses), len(presses))


WARM_UP = PuzzleKind("W", len(_PRESSES), (_version_1,), seeds=1)
