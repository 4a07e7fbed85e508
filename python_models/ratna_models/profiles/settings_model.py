"""The current player's preferences."""

from dataclasses import replace
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.profiles.preferences import Preferences
from ratna_models.qt.properties import expose, qml_property
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Game"
QML_IMPORT_MAJOR_VERSION = 1


class Fixed(NamedTuple):
    """Which preferences the teacher has set for the class."""

    language: bool
    read_aloud: bool
    music: bool
    relaxed_timing: bool


expose(QML_IMPORT_NAME, Fixed)


@QmlElement
class SettingsModel(QObject):
    changed = Signal()

    def __init__(self, store: AppStore) -> None:
        super().__init__()
        self._store = store
        # None unless it is nobody's turn. Then a language is only passing, until someone takes it.
        self._passing_language: str | None = None
        # That of the class whose children are being asked who is playing.
        self._class_language = ""
        store.rosterChanged.connect(self.changed)
        store.policyChanged.connect(self.changed)

    @qml_property(notify=changed)
    def language(self) -> str:
        return self._passing_language or self._class_language or self._preferences.language

    @qml_property(notify=changed)
    def fixed(self) -> Fixed:
        """A grown-up, or a child who has yet to sign in, may use either language."""
        names = self._fixed.keys() - ({"language"} if self._passing_language is not None else set())
        return Fixed(*(name in names for name in Fixed._fields))

    @qml_property(notify=changed)
    def reducedMotion(self) -> bool:
        return self._preferences.reduced_motion

    @qml_property(notify=changed)
    def marks(self) -> bool:
        return self._preferences.marks

    @qml_property(notify=changed)
    def flatBoard(self) -> bool:
        return self._preferences.flat_board

    @qml_property(notify=changed)
    def richLighting(self) -> bool:
        return self._preferences.rich_lighting

    @qml_property(notify=changed)
    def sortingGlow(self) -> str:
        policy = self._store.policy
        return policy.class_glow if self._store.roster.current.group else policy.glow

    @qml_property(notify=changed)
    def textPercent(self) -> int:
        return self._preferences.text_percent

    @qml_property(notify=changed)
    def relaxedTiming(self) -> bool:
        return self._preferences.relaxed_timing

    @qml_property(notify=changed)
    def readAloud(self) -> bool:
        return self._preferences.read_aloud

    @qml_property(notify=changed)
    def host(self) -> bool:
        return self._preferences.host

    @qml_property(notify=changed)
    def music(self) -> bool:
        return self._preferences.music

    @qml_property(notify=changed)
    def musicVolume(self) -> int:
        return self._preferences.music_volume

    @qml_property(notify=changed)
    def effectsVolume(self) -> int:
        return self._preferences.effects_volume

    @Slot(str)
    def chooseLanguage(self, language: str) -> None:
        if self._passing_language is None:
            self._prefer(language=language)
        else:
            self._passing_language = language
            self.changed.emit()

    @Slot(bool)
    def reduceMotion(self, reduced: bool) -> None:
        self._prefer(reduced_motion=reduced)

    @Slot(bool)
    def showMarks(self, shown: bool) -> None:
        self._prefer(marks=shown)

    @Slot(bool)
    def useFlatBoard(self, flat: bool) -> None:
        self._prefer(flat_board=flat)

    @Slot(bool)
    def useRichLighting(self, rich: bool) -> None:
        self._prefer(rich_lighting=rich)

    @Slot(int)
    def setTextPercent(self, percent: int) -> None:
        self._prefer(text_percent=percent)

    @Slot(bool)
    def relaxTiming(self, relaxed: bool) -> None:
        self._prefer(relaxed_timing=relaxed)

    @Slot(bool)
    def setReadAloud(self, on: bool) -> None:
        self._prefer(read_aloud=on)

    @Slot(bool)
    def showHost(self, on: bool) -> None:
        self._prefer(host=on)

    @Slot(bool)
    def playMusic(self, on: bool) -> None:
        self._prefer(music=on)

    @Slot(int)
    def setMusicVolume(self, percent: int) -> None:
        self._prefer(music_volume=percent)

    @Slot(int)
    def setEffectsVolume(self, percent: int) -> None:
        self._prefer(effects_volume=percent)

    @Slot(str)
    def speakTo(self, group: str) -> None:
        """Until someone signs in."""
        theirs = self._store.roster.class_named(group)
        language = (theirs and theirs.language) or ""
        if self._passing_language is not None and language != self._class_language:
            self._class_language = language
            self.changed.emit()

    def await_player(self) -> None:
        self._passing_language = self._passing_language or ""
        self.changed.emit()

    def welcome_player(self) -> None:
        """A language that was chosen on the way in is theirs."""
        language, self._passing_language, self._class_language = self._passing_language, None, ""
        if language:
            self.chooseLanguage(language)
        if language is not None:
            self.changed.emit()

    @property
    def _preferences(self) -> Preferences:
        return self._store.roster.preferences

    @property
    def _fixed(self) -> dict[str, Any]:
        theirs = self._store.roster.current_class
        return theirs.fixed if theirs else {}

    def _prefer(self, **changes: Any) -> None:
        player = self._store.roster.current
        if not changes.keys() & self._fixed.keys():
            self._store.update(replace(player, preferences=replace(player.preferences, **changes)))
