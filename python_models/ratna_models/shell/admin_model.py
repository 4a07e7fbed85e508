"""What grown-ups can change. QML gets it only while the gate is open."""

from dataclasses import asdict, replace
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.qt.properties import qml_property
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Admin"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class AdminModel(QObject):
    changed = Signal()

    def __init__(self, store: AppStore, game_ids: list[str]) -> None:
        super().__init__()
        self._store = store
        self._game_ids = game_ids
        store.policyChanged.connect(self.changed)

    @qml_property(notify=changed)
    def policy(self) -> dict[str, Any]:
        """The fields of `Policy`, with the shop as it now is, and without the PIN."""
        policy = self._store.policy
        shown = replace(policy, pin=None, shop=self._store.play_options.shop)
        return asdict(shown) | {"hidden_games": list(policy.hidden_games)}

    @Slot(str, "QVariant")
    def choose(self, field: str, value: bool | int | str) -> None:
        changes: dict[str, Any] = {field: value}
        self._store.save_policy(replace(self._store.policy, **changes))

    @Slot(str, bool, result=bool)
    def showGame(self, game_id: str, shown: bool) -> bool:
        """Refuses to hide the last one."""
        hidden = {*self._store.policy.hidden_games, game_id} - ({game_id} if shown else set())
        if hidden.issuperset(self._game_ids):
            return False
        self._store.save_policy(replace(self._store.policy, hidden_games=tuple(sorted(hidden))))
        return True

    @Slot(str)
    def resetPlayer(self, profile_id: str) -> None:
        self._store.reset(profile_id)

    @Slot(str)
    def deletePlayer(self, profile_id: str) -> None:
        self._store.delete(profile_id)

    @Slot()
    def leaveKiosk(self) -> None:
        # Not `quit`, which asks the window to close, and is refused.
        QCoreApplication.exit(0)
