"""The daily playing time as a grown-up sets it."""

import math
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import Slot
from PySide6.QtQml import QmlElement

from ratna_models.playing_time import clocks
from ratna_models.playing_time.allowance import CHOICES, MINUTE_MS, USUAL_MINUTES, Allowance
from ratna_models.profiles.player_info import PlayerInfo
from ratna_models.profiles.profile import Profile
from ratna_models.qt.properties import expose, qml_property
from ratna_models.qt.record_list import RecordList
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Admin"
QML_IMPORT_MAJOR_VERSION = 1

_ADDED_MINUTES = 15


class TimeLimit(NamedTuple):
    """In minutes."""

    player: PlayerInfo
    # 0 for no limit.
    daily: int
    # The choices on either side of it, or itself where there is none.
    shorter: int
    longer: int
    played: int
    left: int


expose(QML_IMPORT_NAME, TimeLimit)


@QmlElement
class TimeLimitsModel(RecordList[TimeLimit]):
    def __init__(self, store: AppStore) -> None:
        super().__init__()
        self._store = store
        self._group = ""

    @qml_property(constant=True)
    def usualMinutes(self) -> int:
        return USUAL_MINUTES

    @qml_property(constant=True)
    def addedMinutes(self) -> int:
        return _ADDED_MINUTES

    @Slot(str)
    def showClass(self, group: str) -> None:
        """The child whose turn it is comes first, of whatever class."""
        self._group, roster = group, self._store.roster
        playing = [each for each in roster.players if each.id == roster.current_id]
        others = [each for each in roster.members(group) if each.id != roster.current_id]
        self.show([self._row(each) for each in (*playing, *others)])

    @Slot(str, int)
    def setDaily(self, profile_id: str, minutes: int) -> None:
        child = self._store.roster[profile_id]
        self._save(child, replace(self._today(child), minutes=minutes))

    @Slot(str)
    def addTime(self, profile_id: str) -> None:
        child = self._store.roster[profile_id]
        self._save(child, self._today(child).add(_ADDED_MINUTES))

    def _today(self, child: Profile) -> Allowance:
        return self._store.allowances.of(child).at(clocks.read(self._store.today()))

    def _save(self, child: Profile, allowance: Allowance) -> None:
        self._store.save_allowances(self._store.allowances.put(child, allowance))
        self.showClass(self._group)

    def _row(self, child: Profile) -> TimeLimit:
        today = self._today(child)
        return TimeLimit(
            PlayerInfo.of(child, self._store.today()),
            today.minutes,
            shorter=max((x for x in CHOICES if x < today.minutes), default=today.minutes),
            longer=min((x for x in CHOICES if x > today.minutes), default=today.minutes),
            played=today.used_ms // MINUTE_MS,
            left=max(0, math.ceil(today.left_ms / MINUTE_MS)),
        )
