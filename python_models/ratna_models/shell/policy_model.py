"""What grown-ups can decide for this computer, apart from the PIN."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.profiles.names import NAME_LIMIT, tidy
from ratna_models.profiles.policy import Glow
from ratna_models.qt.properties import qml_property
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Admin"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class PolicyModel(QObject):
    changed = Signal()

    def __init__(self, store: AppStore, game_ids: list[str]) -> None:
        super().__init__()
        self._store = store
        self._game_ids = game_ids
        store.policyChanged.connect(self.changed)

    @qml_property(notify=changed)
    def hiddenGames(self) -> list[str]:
        return list(self._store.policy.hidden_games)

    @qml_property(notify=changed)
    def allLevelsOpen(self) -> bool:
        return self._store.policy.all_levels_open

    @qml_property(notify=changed)
    def shop(self) -> bool:
        """As it now is, whether or not a grown-up has chosen."""
        return self._store.has_shop

    @qml_property(notify=changed)
    def timers(self) -> bool:
        return self._store.policy.timers

    @qml_property(notify=changed)
    def glow(self) -> str:
        return self._store.policy.glow

    @qml_property(notify=changed)
    def classGlow(self) -> str:
        return self._store.policy.class_glow

    @qml_property(notify=changed)
    def volumeCap(self) -> int:
        return self._store.policy.volume_cap

    @qml_property(notify=changed)
    def idleSeconds(self) -> int:
        return self._store.policy.idle_seconds

    @qml_property(notify=changed)
    def kioskProfiles(self) -> bool:
        return self._store.policy.kiosk_profiles

    @qml_property(notify=changed)
    def kioskVoice(self) -> bool:
        return self._store.policy.kiosk_voice

    @qml_property(notify=changed)
    def exportFolder(self) -> str:
        return self._store.policy.export_folder

    @qml_property(notify=changed)
    def computerName(self) -> str:
        return self._store.policy.computer_name

    @Slot(str, bool, result=bool)
    def showGame(self, game_id: str, shown: bool) -> bool:
        """Refuses to hide the last one."""
        hidden = {*self._store.policy.hidden_games, game_id} - ({game_id} if shown else set())
        if hidden.issuperset(self._game_ids):
            return False
        self._decide(hidden_games=tuple(sorted(hidden)))
        return True

    @Slot(bool)
    def setAllLevelsOpen(self, on: bool) -> None:
        self._decide(all_levels_open=on)

    @Slot(bool)
    def setShop(self, on: bool) -> None:
        self._decide(shop=on)

    @Slot(bool)
    def setTimers(self, on: bool) -> None:
        self._decide(timers=on)

    @Slot(str)
    def setGlow(self, glow: Glow) -> None:
        self._decide(glow=glow)

    @Slot(str)
    def setClassGlow(self, glow: Glow) -> None:
        self._decide(class_glow=glow)

    @Slot(int)
    def setVolumeCap(self, percent: int) -> None:
        self._decide(volume_cap=percent)

    @Slot(int)
    def setIdleSeconds(self, seconds: int) -> None:
        self._decide(idle_seconds=seconds)

    @Slot(bool)
    def setKioskProfiles(self, shown: bool) -> None:
        self._decide(kiosk_profiles=shown)

    @Slot(bool)
    def setKioskVoice(self, on: bool) -> None:
        self._decide(kiosk_voice=on)

    @Slot(str)
    def setExportFolder(self, path: str) -> None:
        self._decide(export_folder=path)
        self._store.save_settings(replace(self._store.settings, last_folder=""))

    @Slot(str)
    def setComputerName(self, name: str) -> None:
        self._decide(computer_name=tidy(name)[:NAME_LIMIT])

    def _decide(self, **changes: Any) -> None:
        self._store.save_policy(replace(self._store.policy, **changes))
