"""Making a board: presses on a dark frame light it, so the same presses always put it out.

Nothing here knows whose draft it is, or of a save, a session or a screen.
"""

from dataclasses import dataclass, replace

from ratna_models.core.checks import require
from ratna_models.games.gem_flip.rules import solver
from ratna_models.games.gem_flip.rules.board import (
    CLASSIC,
    SIZE,
    Layout,
    Opening,
    after,
    cells,
    mask,
    plain,
)
from ratna_models.play.puzzle import SEEDS, Puzzle, PuzzleKind

# A code names its frame by its place here, so never change one. There is room for eight.
FRAMES = (
    CLASSIC,
    plain(3),
    Layout.drawn("_..._ ..... .._.. ..... _..._"),
    Layout.drawn("..... .+.+. ..+.. .+.+. ....."),
    Layout.drawn("..... .#.#. ..... .#.#. ....."),
    Layout.drawn("..|.. ..... -.+.- ..... ..|.."),
)
# A code holds the frame, and then a bit for each cell that was pressed.
_CHOICES = 1 << SIZE * SIZE


@dataclass(frozen=True)
class Draft:
    frame: int = 0
    presses: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        require(0 <= self.frame < len(FRAMES), "one of the frames")
        require(set(self.presses) <= self.layout.patches.keys(), "tiles that can be pressed")

    @property
    def layout(self) -> Layout:
        return FRAMES[self.frame]

    @property
    def board(self) -> int:
        return after(0, self.presses, self.layout)

    @property
    def opening(self) -> Opening:
        """Its par may be less than the presses that made it."""
        return solver.opening(self.board, self.layout)

    @property
    def puzzle(self) -> Puzzle | None:
        """None while it is dark. A board has one code, however it was made."""
        shortest = solver.shortest_solution(self.board, self.layout)
        return (
            MADE.puzzle(*divmod(self.frame * _CHOICES + mask(shortest), SEEDS))
            if shortest
            else None
        )

    def pressed(self, cell: int) -> "Draft":
        """A second press takes the first back."""
        if cell not in self.layout.patches:
            return self
        return replace(self, presses=tuple(sorted(set(self.presses) ^ {cell})))

    def on_frame(self, frame: int) -> "Draft":
        """With those of its presses that this frame allows."""
        return Draft(frame, tuple(cell for cell in self.presses if cell in FRAMES[frame].patches))

    def cleared(self) -> "Draft":
        return Draft(self.frame)


def _version_1(puzzle: Puzzle) -> Opening:
    frame, pressed = divmod(puzzle.setting * SEEDS + puzzle.seed, _CHOICES)
    return Draft(presses=tuple(cells(pressed))).on_frame(frame).opening


class _MadeKind(PuzzleKind[Opening]):
    def makes(self, puzzle: Puzzle) -> bool:
        """A code that somebody made up may light nothing."""
        return super().makes(puzzle) and self.generate(puzzle).board != 0


MADE = _MadeKind("3", len(FRAMES) * _CHOICES // SEEDS, (_version_1,))
