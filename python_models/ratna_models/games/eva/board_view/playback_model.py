"""Hands a move's steps to the view one at a time. The move itself is already saved."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.games.eva.board_view import pieces
from ratna_models.games.eva.board_view.pieces_model import PiecesModel
from ratna_models.games.eva.rules.board import SIZE, Board
from ratna_models.games.eva.rules.steps import Clear, Fall, Step, Tally
from ratna_models.qt.properties import qml_property

QML_IMPORT_NAME = "Ratna.Eva"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class PlaybackModel(QObject):
    stepBegan = Signal("QVariantMap", arguments=["step"])  # type: ignore[arg-type]
    busyChanged = Signal()
    tallyChanged = Signal()

    def __init__(self, board: Board, tally: Tally, parent: QObject) -> None:
        super().__init__(parent)
        # As far as the view has got.
        self.tally = tally
        self._pieces = PiecesModel(pieces.at_rest(board), self)
        self._waiting: deque[Step] = deque()
        self._busy = False

    @qml_property(constant=True)
    def pieces(self) -> PiecesModel:
        return self._pieces

    @qml_property(notify=busyChanged)
    def busy(self) -> bool:
        return self._busy

    @Slot()
    def next(self) -> None:
        """The view has finished a step."""
        before = self._pieces.pieces
        if not self._waiting:
            self._pieces.show(pieces.still(before))
            self._set_busy(False)
            return
        step = self._waiting.popleft()
        self._pieces.show(pieces.during(step, before))
        if isinstance(step, Clear):
            self._set_tally(step.tally)
        self.stepBegan.emit(_describe(step, {each.cell: each.kind for each in before}))

    @Slot()
    def skip(self) -> None:
        """For a view that has just come, and so missed the step's beginning."""
        while self._busy:
            self.next()

    def play(self, steps: Sequence[Step]) -> None:
        self._waiting.extend(steps)
        self._set_busy(True)
        self.next()

    def deal(self, board: Board, tally: Tally) -> None:
        """Drops whatever was playing, and rains in a new board."""
        self._waiting.clear()
        self._set_tally(tally)
        self._set_busy(True)
        self._pieces.show(pieces.arriving(board))
        self.stepBegan.emit({"type": "deal", "rows": SIZE})

    def _set_busy(self, busy: bool) -> None:
        self._busy = busy
        self.busyChanged.emit()

    def _set_tally(self, tally: Tally) -> None:
        self.tally = tally
        self.tallyChanged.emit()


def _describe(step: Step, kinds: dict[int, int]) -> dict[str, Any]:
    description: dict[str, Any] = {"type": type(step).__name__.lower()}
    if isinstance(step, Fall):
        description["rows"] = max(cell // SIZE - row for cell, row in step.from_rows.items())
    elif isinstance(step, Clear):
        description |= {
            "cells": sorted(step.cells),
            "kinds": [kinds[cell] for cell in sorted(step.cells)],
            "blasts": [
                {"shape": blast.shape.value, "origin": blast.origin, "cells": list(blast.cells)}
                for blast in (*step.boost, *step.blasts)
            ],
            "number": step.number,
            "multiplier": step.multiplier,
            "points": step.points,
            "surge": step.starts_surge,
        }
    return description
