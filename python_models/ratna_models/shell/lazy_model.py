"""Stands for a model that the hub doesn't need, so that starting imports none of it."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement

QML_IMPORT_NAME = "Ratna.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class LazyModel(QObject):
    def __init__(self, make: Callable[[], QObject]) -> None:
        super().__init__()
        self._make = make
        self._model: QObject | None = None

    @Slot(result=QObject)
    def load(self) -> QObject:
        """Call it before loading any QML that names the model's types."""
        if self._model is None:
            self._model = self._make()
            self._model.setParent(self)
        return self._model
