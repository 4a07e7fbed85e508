"""Hands a move's steps to the view one at a time. The move itself is already saved."""

from collections import deque
from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.games.eva.board_view import pieces, tiles
from ratna_models.games.eva.board_view.pieces import Act, Piece
from ratna_models.games.eva.board_view.step_view import StepKind, StepView, step_view
from ratna_models.games.eva.board_view.tiles import Tile
from ratna_models.games.eva.rules.board import Board, Kind, Special
from ratna_models.games.eva.rules.steps import Blast, Clear, Finale, Pair, Spread, Step, Tally
from ratna_models.qt.properties import expose, qml_property
from ratna_models.qt.record_list import RecordList

QML_IMPORT_NAME = "Ratna.Eva"
QML_IMPORT_MAJOR_VERSION = 1

expose(QML_IMPORT_NAME, Kind, Special, Act, Piece, Tile, Pair, Blast, StepKind, StepView)


@QmlElement
class PlaybackModel(QObject):
    stepBegan = Signal()
    clearChanged = Signal()
    busyChanged = Signal()
    tallyChanged = Signal()
    tilesChanged = Signal()
    dealt = Signal()

    def __init__(self, board: Board, tally: Tally, parent: QObject) -> None:
        super().__init__(parent)
        # As far as the view has got.
        self.tally = tally
        self._pieces = RecordList[Piece](self)
        self._pieces.show(pieces.at_rest(board))
        self._tiles = RecordList[Tile](self)
        self._tiles.show(tiles.of_board(board))
        self._holes = board.cells_of(Kind.HOLE)
        self._step, self._clear = StepView(StepKind.DEAL), StepView(StepKind.CLEAR)
        self._waiting: deque[Step] = deque()
        self._busy = self._celebrating = False

    @qml_property(constant=True)
    def pieces(self) -> RecordList[Piece]:
        """One record holds a whole piece, so the view never sees half of a change."""
        return self._pieces

    @qml_property(constant=True)
    def tiles(self) -> RecordList[Tile]:
        return self._tiles

    @qml_property(notify=tilesChanged)
    def frost(self) -> list[int]:
        """A cell is here once for each of its layers."""
        return [tile.cell for tile in self._tiles.rows for _ in range(tile.frost)]

    @qml_property(notify=tilesChanged)
    def vines(self) -> list[int]:
        return [tile.cell for tile in self._tiles.rows if tile.vine]

    @qml_property(notify=dealt)
    def holes(self) -> list[int]:
        return self._holes

    @qml_property(notify=busyChanged)
    def celebrating(self) -> bool:
        """From the first firework until the board is still."""
        return self._celebrating

    @qml_property(notify=stepBegan)
    def step(self) -> StepView:
        return self._step

    @qml_property(notify=clearChanged)
    def lastClear(self) -> StepView:
        """Its shards fly on through the fall that follows."""
        return self._clear

    @qml_property(notify=busyChanged)
    def busy(self) -> bool:
        return self._busy

    @Slot()
    def next(self) -> None:
        """The view has finished a step."""
        before = list(self._pieces.rows)
        if not self._waiting:
            self._pieces.show(pieces.still(before))
            self._set_busy(False)
            return
        step = self._waiting.popleft()
        self._pieces.show(pieces.during(step, before, self.vines))
        self._step = step_view(step, {each.cell: each.kind for each in before})
        if isinstance(step, Finale):
            self._set_busy(True, celebrating=True)
        if isinstance(step, Clear | Spread):
            self._set_tally(step.tally)
        if isinstance(step, Clear):
            self._set_tiles(tiles.after(step, list(self._tiles.rows)))
            self._clear = self._step
            self.clearChanged.emit()
        self.stepBegan.emit()

    @Slot()
    def skip(self) -> None:
        """For a view that missed the step's beginning, or a player who has seen enough."""
        while self._busy:
            self.next()

    def play(self, steps: Sequence[Step]) -> None:
        self._waiting.extend(steps)
        self._set_busy(True)
        self.next()

    def deal(self, board: Board, tally: Tally) -> None:
        """Drops whatever was playing, and brings in a new board."""
        self._waiting.clear()
        self._set_tally(tally)
        self._set_busy(True)
        self._pieces.show(pieces.arriving(board))
        self._step = StepView(StepKind.DEAL, ticks=board.shape.rows)
        self._set_tiles(tiles.of_board(board))
        self._holes = board.cells_of(Kind.HOLE)
        self.dealt.emit()
        self.stepBegan.emit()

    def _set_busy(self, busy: bool, *, celebrating: bool = False) -> None:
        self._busy, self._celebrating = busy, celebrating
        self.busyChanged.emit()

    def _set_tiles(self, shown: list[Tile]) -> None:
        if shown != self._tiles.rows:
            self._tiles.show(shown)
            self.tilesChanged.emit()

    def _set_tally(self, tally: Tally) -> None:
        self.tally = tally
        self.tallyChanged.emit()
