"""A list of players that a view makes for itself, since each view has its own search."""

from PySide6.QtCore import Slot
from PySide6.QtQml import QmlElement

from ratna_models.profiles.player_info import PlayerInfo
from ratna_models.profiles.profiles_model import ProfilesModel
from ratna_models.qt.record_list import RecordList

QML_IMPORT_NAME = "Ratna.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class PlayerListModel(RecordList[PlayerInfo]):
    @Slot(ProfilesModel, str)
    def showEveryone(self, profiles: ProfilesModel, search: str) -> None:
        self.show(profiles.find(None, search))

    @Slot(ProfilesModel, str, str)
    def showClass(self, profiles: ProfilesModel, group: str, search: str) -> None:
        self.show(profiles.find(group, search))

    @Slot(ProfilesModel, str, str, str)
    def showOthers(self, profiles: ProfilesModel, group: str, search: str, but_id: str) -> None:
        self.show([each for each in profiles.find(group, search) if each.id != but_id])

    @Slot(result="QStringList")
    def ids(self) -> list[str]:
        return [player.id for player in self.rows]
