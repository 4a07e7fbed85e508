"""The list of players, and whose turn it is."""

from dataclasses import replace
from datetime import date
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.profiles.names import NAME_LIMIT, ROLL_LIMIT, name_key, roll_key, tidy
from ratna_models.profiles.roster import AVATARS, PROFILE_LIMIT, Preferences, Profile
from ratna_models.qt.properties import qml_property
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
        store.policyChanged.connect(self.changed)

    @qml_property(constant=True)
    def avatars(self) -> list[str]:
        return list(AVATARS)

    @qml_property(constant=True)
    def nameLimit(self) -> int:
        return NAME_LIMIT

    @qml_property(constant=True)
    def rollLimit(self) -> int:
        return ROLL_LIMIT

    @qml_property(constant=True)
    def limit(self) -> int:
        return PROFILE_LIMIT

    @qml_property(notify=changed)
    def shown(self) -> bool:
        """Whether a child may see who else plays here."""
        return self._store.shows_profiles

    @qml_property(notify=changed)
    def all(self) -> list[dict[str, Any]]:
        return [_row(profile) for profile in self._store.roster.players]

    @qml_property(notify=changed)
    def groups(self) -> list[str]:
        return self._store.roster.groups

    @qml_property(notify=changed)
    def current(self) -> dict[str, Any]:
        return _row(self._store.roster.current)

    @Slot(str, str, result="QVariantList")
    def find(self, group: str, typed: str) -> list[dict[str, Any]]:
        """A class; or, once something is typed, all who have it in their name or as their roll."""
        roster, name, roll = self._store.roster, name_key(typed), roll_key(typed)
        if not name:
            return [_row(profile) for profile in roster.members(group)]
        return [_row(each) for each in roster.players if name in each.key[0] or roll == each.key[1]]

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


def _row(profile: Profile) -> dict[str, Any]:
    played = profile.last_played
    return {
        "id": profile.id,
        "name": profile.name,
        "roll": profile.roll,
        "avatar": profile.avatar,
        "group": profile.group,
        "daysAway": max((date.today() - played).days, 0) if played else -1,
    }
