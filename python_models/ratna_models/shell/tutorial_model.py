"""What the current player has learnt, and whether the host comes unasked."""

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.play.learnt import LEARNT, Learnt
from ratna_models.qt.properties import qml_property
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Game"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class TutorialModel(QObject):
    changed = Signal()

    def __init__(self, store: AppStore, *, allowed: bool) -> None:
        super().__init__()
        self._store, self._allowed = store, allowed
        store.rosterChanged.connect(self.changed)
        store.progressReplaced.connect(self.changed)

    @qml_property(notify=changed)
    def hosted(self) -> bool:
        return self._allowed and self._store.roster.current.preferences.host

    @qml_property(notify=changed)
    def learnt(self) -> list[str]:
        return list(self._store.progress().load(LEARNT).mechanics)

    @Slot(str)
    def learn(self, mechanic: str) -> None:
        progress = self._store.progress()
        before = progress.load(LEARNT)
        if mechanic not in before.mechanics:
            progress.put(LEARNT, before.merged(Learnt((mechanic,))))
            self._store.folder.flush_quickly()
            self.changed.emit()
