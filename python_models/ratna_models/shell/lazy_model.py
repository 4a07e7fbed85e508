"""Stands in for a model that most sittings never need, so that the hub starts without it."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtQml import QmlElement

from ratna_models.qt.properties import qml_property

QML_IMPORT_NAME = "Ratna.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class LazyModel(QObject):
    def __init__(self, make: Callable[[], QObject]) -> None:
        super().__init__()
        self._make = make
        self._model: QObject | None = None

    @qml_property(constant=True)
    def model(self) -> QObject:
        """Read it before loading the QML that names its type, which this registers."""
        if self._model is None:
            self._model = self._make()
            self._model.setParent(self)
        return self._model
