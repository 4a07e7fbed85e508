"""The players and their classes, and whose turn it is."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.profiles.names import NAME_LIMIT, ROLL_LIMIT, name_key, tidy
from ratna_models.profiles.player_info import PlayerInfo
from ratna_models.profiles.roster import AVATARS, PROFILE_LIMIT, NameProblem, Preferences
from ratna_models.qt.properties import expose, number_of, qml_property
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Shell"
QML_IMPORT_MAJOR_VERSION = 1


class ClassInfo(NamedTuple):
    name: str
    size: int


expose(QML_IMPORT_NAME, ClassInfo, NameProblem)


@QmlElement
class ProfilesModel(QObject):
    changed = Signal()

    def __init__(self, store: AppStore) -> None:
        super().__init__()
        self._store = store
        # Kept, or midnight would replace the record under bindings that nothing has told.
        self._current = PlayerInfo.of(store.roster.current, store.today())
        store.rosterChanged.connect(self._follow_roster)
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
    def count(self) -> int:
        return len(self._store.roster.players)

    @qml_property(notify=changed)
    def groups(self) -> list[str]:
        return self._store.roster.groups

    @qml_property(notify=changed)
    def classes(self) -> list[ClassInfo]:
        sizes = Counter(profile.group for profile in self._store.roster.players)
        return [ClassInfo(group, sizes[group]) for group in self.groups]

    @qml_property(notify=changed)
    def current(self) -> PlayerInfo:
        return self._current

    @Slot(result="QStringList")
    def ids(self) -> list[str]:
        return [profile.id for profile in self._store.roster.players]

    @Slot(result=str)
    def spareAvatar(self) -> str:
        return self._store.roster.spare_avatar()

    @Slot(str, str, str, str, result=int)
    def save(self, profile_id: str, name: str, roll: str, avatar: str) -> int:
        """Adds a profile if there is no id, else edits it. Gives a `NameProblem`."""
        roster = self._store.roster
        if problem := roster.name_problem(name, roll, profile_id):
            return number_of(problem)
        if profile_id:
            edited = replace(roster[profile_id], name=tidy(name), roll=tidy(roll), avatar=avatar)
            self._store.update(edited)
        else:
            self._store.add(
                name, roll, avatar, Preferences.new(roster.current.preferences.language)
            )
        return number_of(NameProblem.NONE)

    @Slot(str)
    def switchTo(self, profile_id: str) -> None:
        self._store.switch(profile_id)

    def find(self, group: str | None, typed: str) -> list[PlayerInfo]:
        """A class, or everyone for None. Once something is typed, whoever matches, of any class."""
        roster, today = self._store.roster, self._store.today()
        if name_key(typed):
            found = roster.search(typed)
        else:
            found = roster.players if group is None else roster.members(group)
        return [PlayerInfo.of(profile, today) for profile in found]

    @Slot()
    def _follow_roster(self) -> None:
        self._current = PlayerInfo.of(self._store.roster.current, self._store.today())
        self.changed.emit()
