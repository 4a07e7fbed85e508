"""A list model of exposed records, for lists that are long or that change a row at a time."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import (
    QAbstractListModel,
    QByteArray,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtQml import QmlElement

from ratna_models.qt.properties import qml_property, to_qml
from ratna_models.qt.release import release

QML_IMPORT_NAME = "Ratna.Game"
QML_IMPORT_MAJOR_VERSION = 1

T = TypeVar("T")

_RECORD = Qt.ItemDataRole.UserRole.value
_Index = QModelIndex | QPersistentModelIndex


@QmlElement
class RecordList(QAbstractListModel, Generic[T]):
    """A delegate declares `required property SomeRecord record`. A row is made when first shown."""

    countChanged = Signal()  # noqa: N815

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rows: Sequence[T] = ()
        self._objects: dict[int, QObject] = {}

    @qml_property(notify=countChanged)
    def count(self) -> int:
        return len(self.rows)

    def show(self, rows: Sequence[T]) -> None:
        """As many rows as before keep their delegates."""
        if len(rows) == len(self.rows):
            changed = [row for row, old in enumerate(self.rows) if old != rows[row]]
            self.rows = rows
            for row in changed:
                self._release(row)
                self.dataChanged.emit(self.index(row), self.index(row))
        else:
            self.beginResetModel()
            self.rows = rows
            for row in list(self._objects):
                self._release(row)
            self.endResetModel()
            self.countChanged.emit()

    def rowCount(self, parent: _Index | None = None) -> int:  # noqa: N802
        return len(self.rows)

    def roleNames(self) -> dict[int, QByteArray]:  # noqa: N802
        return {_RECORD: QByteArray(b"record")}

    def data(self, index: _Index, role: int = _RECORD) -> QObject:
        row = index.row()
        if row not in self._objects:
            self._objects[row] = to_qml(self.rows[row], self)
        return self._objects[row]

    def _release(self, row: int) -> None:
        if row in self._objects:
            release(self._objects.pop(row))
