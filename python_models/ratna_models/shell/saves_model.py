"""What the player must be told about their saves."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.qt.properties import expose, qml_property
from ratna_models.shell.games_model import GamesModel
from ratna_models.storage.app_store import AppStore
from ratna_models.storage.save_file import Fault, SaveFile

QML_IMPORT_NAME = "Ratna.Shell"
QML_IMPORT_MAJOR_VERSION = 1


class SaveObstacle(Enum):
    NONE = auto()
    DISK = auto()
    NEWER = auto()
    UNREADABLE = auto()


class FaultyFile(NamedTuple):
    path: str
    fault: Fault


expose(QML_IMPORT_NAME, SaveObstacle, Fault, FaultyFile)


@QmlElement
class SavesModel(QObject):
    changed = Signal()

    def __init__(self, store: AppStore, games: GamesModel) -> None:
        super().__init__()
        self._store, self._games = store, games
        self._obstacle = self._find_obstacle()
        self._untold = [
            FaultyFile(str(file.path), file.fault) for file in store.folder.files if file.fault
        ]
        store.folder.opened.connect(self._note)
        store.folder.flushed.connect(self._review)
        games.currentChanged.connect(self._review)

    @qml_property(constant=True)
    def folder(self) -> str:
        return str(self._store.folder.path)

    @qml_property(notify=changed)
    def faultyFile(self) -> FaultyFile | None:
        """A file that was not as it had been left, until that is acknowledged."""
        return self._untold[0] if self._untold else None

    @qml_property(notify=changed)
    def obstacle(self) -> SaveObstacle:
        """Why play is not being saved."""
        return self._obstacle

    @Slot()
    def acknowledge(self) -> None:
        del self._untold[:1]
        self.changed.emit()

    @Slot(SaveFile)
    def _note(self, file: SaveFile) -> None:
        if file.fault:
            self._untold.append(FaultyFile(str(file.path), file.fault))
            self.changed.emit()

    @Slot()
    def _review(self) -> None:
        if (obstacle := self._find_obstacle()) != self._obstacle:
            self._obstacle = obstacle
            self.changed.emit()

    def _find_obstacle(self) -> SaveObstacle:
        files = self._store.files_in_use()
        # A newer save of one game is no obstacle to the others.
        elsewhere = {entry.id for entry in self._games.catalog} - {self._games.currentId}
        if any(file.fault is Fault.UNREADABLE for file in files):
            return SaveObstacle.UNREADABLE
        if any(file.frozen or file.newer - elsewhere for file in files):
            return SaveObstacle.NEWER
        if any(file.dirty and file.stuck for file in files):
            return SaveObstacle.DISK
        return SaveObstacle.NONE
