"""What a teacher can do about one child."""

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement

from ratna_models.classroom.files_model import attempt
from ratna_models.classroom.register import Register
from ratna_models.qt.properties import number_of
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Admin"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class ChildrenModel(QObject):
    def __init__(self, store: AppStore, register: Register) -> None:
        super().__init__()
        self._store, self._register = store, register

    @Slot(str, result=str)
    def avatarOf(self, profile_id: str) -> str:
        return self._store.roster[profile_id].avatar

    @Slot(str, result="QStringList")
    def lookAlikes(self, group: str) -> list[str]:
        """The names that two entries of the class have, with one roll number."""
        members = [each for each in self._store.roster.members(group) if each.name]
        keys = [each.key for each in members]
        return list({x.key: x.full_name for x in members if keys.count(x.key) > 1}.values())

    @Slot(str, str, result=int)
    def move(self, profile_id: str, group: str) -> int:
        """Gives a `NameProblem`."""
        return number_of(self._register.move(self._store.roster[profile_id], group))

    @Slot(str, str, result=int)
    def join(self, kept_id: str, other_id: str) -> int:
        """Gives a `FileProblem`, as the next does."""
        roster = self._store.roster
        return attempt(lambda: self._register.join(roster[kept_id], roster[other_id]))

    @Slot(str, str, str, result=int)
    def moveTurn(self, profile_id: str, origin: str, owner_id: str) -> int:
        """With no owner it is removed."""
        roster = self._store.roster
        owner = roster[owner_id] if owner_id else None
        return attempt(lambda: self._register.move_turn(roster[profile_id], origin, owner))

    @Slot(str)
    def reset(self, profile_id: str) -> None:
        self._store.reset(profile_id)

    @Slot(str)
    def remove(self, profile_id: str) -> None:
        self._store.delete(profile_id)
