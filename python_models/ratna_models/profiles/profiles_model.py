"""The players and their classes, and whose turn it is."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.profiles.avatars import AVATARS
from ratna_models.profiles.names import NAME_LIMIT, ROLL_LIMIT, name_key, tidy
from ratna_models.profiles.player_info import PlayerInfo
from ratna_models.profiles.preferences import Preferences
from ratna_models.profiles.profile import Profile
from ratna_models.profiles.roster import PROFILE_LIMIT, NameProblem
from ratna_models.qt.properties import expose, number_of, qml_property
from ratna_models.storage.app_store import AppStore
from ratna_models.storage.ids import new_id

QML_IMPORT_NAME = "Ratna.Shell"
QML_IMPORT_MAJOR_VERSION = 1


expose(QML_IMPORT_NAME, NameProblem)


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
    def anyWithoutClass(self) -> bool:
        """Not the unused player that the app began with, who would be a way round the work."""
        return any(each.in_use for each in self._store.roster.members(""))

    @qml_property(notify=changed)
    def current(self) -> PlayerInfo:
        return self._current

    @Slot(result="QStringList")
    def ids(self) -> list[str]:
        return [profile.id for profile in self._store.roster.players]

    @Slot(str, str, result="QStringList")
    def avatarsFor(self, profile_id: str, group: str) -> list[str]:
        """In a class, those that no other child has."""
        worn = {x.avatar for x in self._store.roster.members(group) if group and x.id != profile_id}
        return [avatar for avatar in AVATARS if avatar not in worn] or list(AVATARS)

    @Slot(str, result=str)
    def spareAvatar(self, group: str) -> str:
        return self._store.roster.spare_avatar(group)

    @Slot(str, result=str)
    def emojiOf(self, avatar: str) -> str:
        return AVATARS[avatar]

    @Slot(str, str, str, str, str, result=int)
    def save(self, profile_id: str, name: str, roll: str, avatar: str, group: str) -> int:
        """Edits a profile, or with no id adds one to that class. Gives a `NameProblem`."""
        roster = self._store.roster
        if problem := roster.name_problem(name, roll, profile_id, group):
            return number_of(problem)
        new = Profile(new_id(), preferences=Preferences.new(roster.preferences.language))
        before = roster[profile_id] if profile_id else new
        if profile_id and not before.name:
            before = self._store.with_new_id(before)
        self._store.update(
            replace(before, name=tidy(name), roll=tidy(roll), avatar=avatar, group=group)
        )
        return number_of(NameProblem.NONE)

    @Slot()
    def switchToNewest(self) -> None:
        self._store.switch(self._store.roster.players[-1].id)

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
