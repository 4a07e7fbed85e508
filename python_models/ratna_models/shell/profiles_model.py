"""The list of players, and whose turn it is."""

from dataclasses import replace
from datetime import date
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.core.names import NAME_LIMIT, ROLL_LIMIT, tidy
from ratna_models.core.roster import AVATARS, Preferences, Profile
from ratna_models.qt_property import Property
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class ProfilesModel(QObject):
    changed = Signal()

    def __init__(self, store: AppStore) -> None:
        super().__init__()
        self._store = store
        store.rosterChanged.connect(self.changed)

    @Property("QVariantList", constant=True)
    def avatars(self) -> list[str]:
        return list(AVATARS)

    @Property(int, constant=True)
    def nameLimit(self) -> int:
        return NAME_LIMIT

    @Property(int, constant=True)
    def rollLimit(self) -> int:
        return ROLL_LIMIT

    @Property("QVariantList", notify=changed)
    def all(self) -> list[dict[str, Any]]:
        return [_row(profile) for profile in self._store.roster.profiles]

    @Property("QVariantMap", notify=changed)
    def current(self) -> dict[str, Any]:
        return _row(self._store.roster.current)

    @Property(int, notify=changed)
    def currentRow(self) -> int:
        return self._store.roster.profiles.index(self._store.roster.current)

    @Slot(result=str)
    def spareAvatar(self) -> str:
        return self._store.roster.spare_avatar()

    @Slot(str, str, str, str, result=str)
    def save(self, profile_id: str, name: str, roll: str, avatar: str) -> str:
        """Adds a profile if there is no id, else edits it. Gives the problem, or "" for none."""
        roster = self._store.roster
        if problem := roster.name_problem(name, roll, profile_id):
            return problem.value
        if profile_id:
            edited = replace(roster[profile_id], name=tidy(name), roll=tidy(roll), avatar=avatar)
            self._store.update(edited)
        else:
            self._store.add(name, roll, avatar, Preferences(roster.current.preferences.language))
        return ""

    @Slot(str)
    def switchTo(self, profile_id: str) -> None:
        self._store.switch(profile_id)

    @Slot(str)
    def reset(self, profile_id: str) -> None:
        self._store.reset(profile_id)

    @Slot(str)
    def remove(self, profile_id: str) -> None:
        self._store.delete(profile_id)


def _row(profile: Profile) -> dict[str, Any]:
    played = profile.last_played
    return {
        "id": profile.id,
        "name": profile.name,
        "roll": profile.roll,
        "avatar": profile.avatar,
        "daysAway": max((date.today() - played).days, 0) if played else -1,
    }
