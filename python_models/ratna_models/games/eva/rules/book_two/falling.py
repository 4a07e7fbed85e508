"""Crystals fall a cell at each tick, past holes and round whatever stays put."""

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules.board import SIZE, Board, Cell, Kind
from ratna_models.games.eva.rules.steps import Fall, Route


def refill(board: Board, emptied: frozenset[int], generator: SeededRandom) -> Fall:
    flow = _Flow(board, emptied, generator)
    while flow.gaps:
        flow.advance()
    return Fall(list(flow.routes.values()), board.holding(flow.cells))


class _Flow:
    def __init__(self, board: Board, emptied: frozenset[int], generator: SeededRandom) -> None:
        self.cells, self.gaps = list(board.cells), set(emptied)
        # By the cell that each has reached.
        self.routes: dict[int, Route] = {}
        self._board, self._emptied, self._generator = board, emptied, generator
        self._tick = 0

    def advance(self) -> None:
        """From the near edge back, so that a whole column moves up behind a gap at once."""
        moved = False
        for cell in range(max(self.gaps), -1, -1):
            if cell in self.gaps and self._fill(cell):
                moved = True
        # Where nothing can reach, crystals grow in place. So a still board is always full.
        for gap in () if moved else sorted(self.gaps):
            self._create(gap, gap)
        self._tick += 1

    def _fill(self, gap: int) -> bool:
        above = self._next(gap, -SIZE)
        if above is None:
            self._create(gap - SIZE, gap)
            return True
        source = above if self._is_loose(above) else self._slider(gap, above)
        if source is not None:
            self._move(source, gap)
        return source is not None

    def _slider(self, gap: int, above: int | None) -> int | None:
        """A piece on the slant above, if this column is blocked and that one can't fall itself."""
        while above in self.gaps:
            above = self._next(above, -SIZE)
        if above is None or self._is_loose(above):
            return None
        # Left and right take turns to go first.
        for side in (-1, 1) if self._tick % 2 else (1, -1):
            source = gap - SIZE + side
            beside = 0 <= gap % SIZE + side < SIZE
            if beside and self._is_loose(source) and self._next(source, SIZE) not in self.gaps:
                return source
        return None

    def _is_loose(self, cell: int) -> bool:
        return cell not in self.gaps and (cell in self._emptied or self._board.moves(cell))

    def _next(self, cell: int, step: int) -> int | None:
        """The nearest cell that way that is no hole."""
        kinds = self._board.kinds
        while 0 <= (cell := cell + step) < len(kinds):
            if kinds[cell] is not Kind.HOLE:
                return cell
        return None

    def _create(self, origin: int, gap: int) -> None:
        self.cells[gap] = Cell(self._generator.choice(self._board.colours))
        self.routes[gap] = Route((origin, gap), self._tick, new=True)
        self.gaps.remove(gap)

    def _move(self, source: int, gap: int) -> None:
        cells, start, new = self.routes.pop(source, Route((source,), self._tick))
        waited = self._tick - start + 1 - len(cells)
        self.routes[gap] = Route((*cells, *(source,) * waited, gap), start, new)
        self.cells[gap] = self.cells[source]
        self.gaps.remove(gap)
        self.gaps.add(source)
