"""The class that the grown-ups' corner is showing: its name, its settings and its name cards."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QUrl, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.classroom import files, name_cards
from ratna_models.classroom.files_model import attempt
from ratna_models.classroom.register import Register
from ratna_models.profiles import roster_edits
from ratna_models.profiles.avatars import AVATARS
from ratna_models.profiles.names import tidy
from ratna_models.profiles.school_class import SchoolClass
from ratna_models.qt.properties import expose, number_of, qml_property
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Admin"
QML_IMPORT_MAJOR_VERSION = 1

_CHOICES = {"": None, "on": True, "off": False}


class ClassSettings(NamedTuple):
    # These four are empty while each child chooses. The last three are otherwise "on" or "off".
    language: str
    read_aloud: str
    music: str
    relaxed_timing: str
    shop: bool
    free_play: bool
    turn_lessons: int
    turn_minutes: int


expose(QML_IMPORT_NAME, ClassSettings)


@QmlElement
class ClassModel(QObject):
    changed = Signal()

    def __init__(self, store: AppStore, register: Register) -> None:
        super().__init__()
        self._store, self._register = store, register
        # By an id, since a sync may rename it. None until one is chosen.
        self._class_id: str | None = None
        store.rosterChanged.connect(self.changed)

    @qml_property(notify=changed)
    def name(self) -> str:
        """Empty for the players who have no class."""
        roster = self._store.roster
        if self._class_id == "":
            return ""
        chosen = (each.name for each in roster.classes if self._class_id in each.ids)
        usual = (*chosen, roster.current.group, *roster.groups)
        return next((name for name in usual if name in roster.groups), "")

    @qml_property(notify=changed)
    def promotedName(self) -> str:
        return roster_edits.promoted_name(self.name)

    @qml_property(notify=changed)
    def memberIds(self) -> list[str]:
        return [each.id for each in self._store.roster.members(self.name)]

    @qml_property(constant=True)
    def avatarCount(self) -> int:
        return len(AVATARS)

    @qml_property(notify=changed)
    def settings(self) -> ClassSettings:
        theirs = self._store.roster.class_named(self.name) or SchoolClass("", "none")
        codes = {value: code for code, value in _CHOICES.items()}
        return ClassSettings(
            theirs.language or "",
            codes[theirs.read_aloud],
            codes[theirs.music],
            codes[theirs.relaxed_timing],
            theirs.shop,
            theirs.free_play,
            theirs.turn_lessons,
            theirs.turn_minutes,
        )

    @Slot(str)
    def choose(self, group: str) -> None:
        theirs = self._store.roster.class_named(group)
        self._class_id = theirs.id if theirs else ""
        self.changed.emit()

    @Slot(str, bool, result=int)
    def rename(self, name: str, promote: bool) -> int:
        """Gives a `NameProblem`."""
        self.choose(self.name)
        return number_of(self._register.rename_class(self.name, tidy(name), promote=promote))

    @Slot()
    def deleteClass(self) -> None:
        self._register.delete_class(self.name)

    @Slot(str)
    def setLanguage(self, language: str) -> None:
        self._register.set_for_class(self.name, language=language or None)

    @Slot(str)
    def setReadAloud(self, choice: str) -> None:
        self._register.set_for_class(self.name, read_aloud=_CHOICES[choice])

    @Slot(str)
    def setMusic(self, choice: str) -> None:
        self._register.set_for_class(self.name, music=_CHOICES[choice])

    @Slot(str)
    def setRelaxedTiming(self, choice: str) -> None:
        self._register.set_for_class(self.name, relaxed_timing=_CHOICES[choice])

    @Slot(bool)
    def setShop(self, on: bool) -> None:
        self._register.set_for_class(self.name, shop=on)

    @Slot(bool)
    def setFreePlay(self, on: bool) -> None:
        self._register.set_for_class(self.name, free_play=on)

    @Slot(int)
    def setTurnLessons(self, lessons: int) -> None:
        self._register.set_for_class(self.name, turn_lessons=lessons)

    @Slot(int)
    def setTurnMinutes(self, minutes: int) -> None:
        self._register.set_for_class(self.name, turn_minutes=minutes)

    @Slot(QUrl, result=int)
    def saveNameCards(self, file: QUrl) -> int:
        """Gives a `FileProblem`."""
        members = self._store.roster.members(self.name)
        return attempt(lambda: files.write(Path(file.toLocalFile()), name_cards.pdf(members)))
