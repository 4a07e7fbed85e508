"""Plays the sounds that the build made. Whatever is missing, the game goes on in silence."""

import math
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Slot
from PySide6.QtQml import QmlElement

from ratna_models.storage.app_store import AppStore

if TYPE_CHECKING:
    from ratna_models.audio.speaker import Speaker

QML_IMPORT_NAME = "Ratna.Game"
QML_IMPORT_MAJOR_VERSION = 1

_AFTER_FIRST_FRAMES_MS = 300
_UNDER_SPEECH = 0.45


@QmlElement
class SoundModel(QObject):
    def __init__(self, store: AppStore, muted: bool) -> None:
        super().__init__()
        self._store = store
        self._muted = muted
        self._hidden = self._lowered = False
        self._music = ""
        self._speaker: Speaker | None = None
        store.rosterChanged.connect(self._apply)
        store.policyChanged.connect(self._apply)

    @Slot()
    def prepare(self) -> None:
        """Soon, once the page that asks has been drawn. The hub and a silent game never ask."""
        if not self._speaker:
            QTimer.singleShot(_AFTER_FIRST_FRAMES_MS, self, self._open)

    @Slot()
    def _open(self) -> None:
        preferences = self._store.roster.preferences
        wanted = preferences.effects_volume or (preferences.music and preferences.music_volume)
        if self._speaker or self._muted or not wanted:
            return
        try:
            from ratna_models.audio.speaker import Speaker
        except ImportError:  # No libpulse, for one.
            self._muted = True
            return
        self._speaker = Speaker()
        self._apply()

    @Slot(str)
    def play(self, effect: str) -> None:
        self._open()
        if self._speaker:
            self._speaker.play(effect)

    @Slot(str)
    def loop(self, music: str) -> None:
        """Empty for none."""
        self._music = music
        self._apply()

    @Slot(bool)
    def setHidden(self, hidden: bool) -> None:
        self._hidden = hidden
        self._apply()

    @Slot(bool)
    def lowerMusic(self, lowered: bool) -> None:
        """While the narrator speaks."""
        self._lowered = lowered
        self._apply()

    def close(self) -> None:
        self._muted = True
        self.setHidden(True)

    @Slot()
    def _apply(self) -> None:
        preferences = self._store.roster.preferences
        music = self._music if preferences.music and not self._hidden else ""
        if music and not self._speaker:
            self.prepare()
        if self._speaker:
            cap = 0 if self._hidden else self._store.policy.volume_cap
            self._speaker.set_effects_volume(preferences.effects_volume * cap // 100)
            share = _UNDER_SPEECH if self._lowered else 1
            self._speaker.loop(music, math.ceil(preferences.music_volume * cap // 100 * share))
