"""The one voice of the app. It says recorded lines in turn, and names with the system's voice."""

from collections import deque
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal, Slot, qWarning
from PySide6.QtQml import QmlElement

from ratna_models.audio import lines
from ratna_models.audio.name_voice import NameVoice
from ratna_models.qt.properties import qml_property
from ratna_models.storage.app_store import AppStore

if TYPE_CHECKING:
    from ratna_models.audio.clip_player import ClipPlayer

QML_IMPORT_NAME = "Ratna.Game"
QML_IMPORT_MAJOR_VERSION = 1


class _Stage(Enum):
    STARTING = auto()
    READY = auto()
    SOUNDLESS = auto()


class _Utterance(NamedTuple):
    words: str
    language: str
    # Empty for a name.
    line_id: str
    # The number of whatever on the screen wants it said.
    source: int


@QmlElement
class NarratorModel(QObject):
    changed = Signal()

    def __init__(self, store: AppStore, name_command: list[str], muted: bool) -> None:
        super().__init__()
        self._store = store
        self._stage = _Stage.SOUNDLESS if muted else _Stage.STARTING
        self._queue: deque[_Utterance] = deque()
        self._current: _Utterance | None = None
        self._hushed = False
        self._preferences = store.roster.preferences
        self._player: ClipPlayer | None = None
        self._names = NameVoice(name_command, self)
        self._names.finished.connect(self._say_next)
        store.rosterChanged.connect(self._follow_player)
        store.progressReplaced.connect(self._begin_turn)

    @qml_property(notify=changed)
    def automatic(self) -> bool:
        """Whether lines are said without being asked for."""
        return self._store.roster.preferences.read_aloud and not self._hushed

    @qml_property(notify=changed)
    def words(self) -> str:
        """What is being said."""
        return self._current.words if self._current else ""

    @qml_property(notify=changed)
    def source(self) -> int:
        """Whose words those are, or 0."""
        return self._current.source if self._current else 0

    @qml_property(notify=changed)
    def hushed(self) -> bool:
        return self._hushed

    @qml_property(notify=changed)
    def waiting(self) -> list[int]:
        """The sources that have lines still to come."""
        return [each.source for each in self._queue]

    def begin(self) -> None:
        """Once the window has been drawn. Lines wait until then, so that none delays the start."""
        if self._stage is _Stage.STARTING:
            self._stage = _Stage.READY
            self._go_on()

    @Slot("QStringList", str, int, bool)
    def add(self, texts: list[str], language: str, source: int, asked: bool) -> None:
        """Queues the line of each text. Being asked also ends a silence that a tap began."""
        if asked and self._hushed:
            self._hushed = False
            self.changed.emit()
        ids = lines.ids_by_words(language)
        for text in filter(lines.speakable, texts):
            if not (line_id := ids.get(lines.speakable(text))):
                qWarning(f"No recorded line says {text!a}")
            elif asked or self.automatic:
                self._enqueue(_Utterance(text, language, line_id, source))

    @Slot(str, str, int)
    def addName(self, name: str, language: str, source: int) -> None:
        audible = self.automatic and self._stage is not _Stage.SOUNDLESS
        if audible and lines.speakable(name):
            self._enqueue(_Utterance(name, language, "", source))

    @Slot(int)
    def drop(self, source: int) -> None:
        """Its screen has gone."""
        if source in self.waiting:
            self._queue = deque(each for each in self._queue if each.source != source)
            self.changed.emit()
        if self._current and self._current.source == source:
            self._stop_current()
            self._go_on()

    @Slot()
    def stop(self) -> None:
        self._queue.clear()
        self._stop_current()
        self.changed.emit()

    @Slot()
    def hush(self) -> None:
        """Until a line is asked for, or it is another player's turn."""
        self._hushed = True
        self.stop()

    def close(self) -> None:
        self.stop()
        self._stage = _Stage.SOUNDLESS
        self._names.close()

    def _enqueue(self, utterance: _Utterance) -> None:
        if self._stage is not _Stage.SOUNDLESS:
            self._queue.append(utterance)
            self.changed.emit()
            self._go_on()

    def _go_on(self) -> None:
        # Later, since the caller may be a page that is still being built, or torn down.
        QTimer.singleShot(0, self, self._start_if_silent)

    @Slot()
    def _start_if_silent(self) -> None:
        if self._stage is _Stage.READY and self._queue and not self._current:
            self._say_next()

    @Slot()
    def _say_next(self) -> None:
        self._current = None
        while self._queue and not self._current:
            utterance = self._queue.popleft()
            self._current = utterance if self._starts(utterance) else None
        for name in (each for each in self._queue if not each.line_id):
            self._names.prepare(name.language)
        self.changed.emit()

    def _starts(self, utterance: _Utterance) -> bool:
        volume = self._store.policy.volume_cap / 100
        if not (volume and (player := self._player or self._open_player())):
            return False
        if utterance.line_id:
            return player.play(utterance.language, utterance.line_id, volume**2)
        return self._names.say(lines.speakable(utterance.words), utterance.language, volume)

    def _open_player(self) -> "ClipPlayer | None":
        try:
            from ratna_models.audio.clip_player import ClipPlayer
        except ImportError:  # No libpulse, for one.
            self._stage = _Stage.SOUNDLESS
            return None
        self._player = ClipPlayer(self._store.folder.path, self)
        self._player.finished.connect(self._say_next)
        return self._player

    def _stop_current(self) -> None:
        self._names.stop()
        if self._player:
            self._player.stop()
        if self._current:
            self._current = None
            self.changed.emit()

    @Slot()
    def _follow_player(self) -> None:
        """A line in the old language, or from before the voice was switched off, ends at once."""
        preferences = self._store.roster.preferences
        if preferences.language != self._preferences.language or (
            preferences.read_aloud != self._preferences.read_aloud
        ):
            self._hushed = False
            self.stop()
        self._preferences = preferences
        self.changed.emit()

    @Slot()
    def _begin_turn(self) -> None:
        self._hushed = False
        self.changed.emit()
