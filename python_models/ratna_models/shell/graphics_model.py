"""What this computer can draw, and what it has been seen to fail at."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.qt.properties import qml_property
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Shell"
QML_IMPORT_MAJOR_VERSION = 1

# Saves on a USB stick meet many computers.
_REMEMBERED = 20


@QmlElement
class GraphicsModel(QObject):
    changed = Signal()

    def __init__(
        self, store: AppStore, driver: str, *, accelerated: bool, rich_lighting: bool
    ) -> None:
        """A failure is kept under the name `driver`, so that another driver gets its own try."""
        super().__init__()
        self._store, self._driver = store, driver
        self._accelerated, self._rich_lighting = accelerated, rich_lighting
        self.has_drawn_3d = False

    @qml_property(constant=True)
    def accelerated(self) -> bool:
        return self._accelerated

    @qml_property(constant=True)
    def richLighting(self) -> bool:
        return self._rich_lighting

    @qml_property(notify=changed)
    def failsAt3d(self) -> bool:
        return self._driver in self._store.settings.flat_drivers

    @Slot(bool)
    def note3d(self, drew: bool) -> None:
        self.has_drawn_3d = drew
        if not drew:
            self._remember(self._driver)

    @Slot()
    def retry3d(self) -> None:
        self._remember()

    def _remember(self, *failed: str) -> None:
        settings = self._store.settings
        others = (each for each in settings.flat_drivers if each != self._driver)
        drivers = (*others, *failed)[-_REMEMBERED:]
        self._store.save_settings(replace(settings, flat_drivers=drivers))
        self.changed.emit()
