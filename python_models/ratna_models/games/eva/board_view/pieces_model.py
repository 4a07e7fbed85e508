"""The crystals, as a list model that is never reset."""

from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QByteArray,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtQml import QmlElement

from ratna_models.games.eva.board_view.pieces import Piece

_PIECE = Qt.ItemDataRole.UserRole.value
_Index = QModelIndex | QPersistentModelIndex


QML_IMPORT_NAME = "Ratna.Eva"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class PiecesModel(QAbstractListModel):
    """One role holds a whole piece, so the view never sees half of a change."""

    def __init__(self, pieces: list[Piece], parent: QObject) -> None:
        super().__init__(parent)
        self.pieces = pieces

    def show(self, pieces: list[Piece]) -> None:
        before, self.pieces = self.pieces, pieces
        for row, (old, new) in enumerate(zip(before, pieces, strict=True)):
            if old != new:
                self.dataChanged.emit(self.index(row), self.index(row))

    def rowCount(self, parent: _Index | None = None) -> int:
        return len(self.pieces)

    def roleNames(self) -> dict[int, QByteArray]:
        return {_PIECE: QByteArray(b"piece")}

    def data(self, index: _Index, role: int = _PIECE) -> dict[str, Any]:
        kind, special, cell, act, other_cell = self.pieces[index.row()]
        return {
            "kind": kind,
            "special": special.value,
            "cell": cell,
            "act": act.value,
            "otherCell": other_cell,
        }
