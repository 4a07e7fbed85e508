"""The one module that touches Qt Multimedia. Importing it fails without the system's libraries."""

from PySide6.QtCore import QDir, QObject, QUrl, Slot
from PySide6.QtMultimedia import QMediaDevices, QSoundEffect


def _gain(percent: int) -> float:
    """Squared, so that the slider's steps sound about equal."""
    return (percent / 100) ** 2


class Speaker(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._effects: dict[str, QSoundEffect] = {}
        self._effects_volume = 0
        self._music: QSoundEffect | None = None
        self._wanted = ("", 0)
        self._devices = QMediaDevices(self)
        self._devices.audioOutputsChanged.connect(self._follow_device)
        self._follow_device()

    def set_effects_volume(self, percent: int) -> None:
        self._effects_volume = percent
        if not percent:
            for effect in self._effects.values():
                effect.stop()

    def play(self, name: str) -> None:
        if self._effects and self._effects_volume:
            self._effects[name].setVolume(_gain(self._effects_volume))
            self._effects[name].play()

    def loop(self, name: str, percent: int) -> None:
        self._wanted = (name, percent)
        path = f"music/{name}.wav" if name and percent and self._effects else ""
        if self._music and self._music.objectName() != path:
            _discard(self._music)
            self._music = None
        if path and not self._music:
            self._music = self._load(path)
            self._music.setLoopCount(QSoundEffect.Loop.Infinite.value)
            self._music.setVolume(_gain(percent))
            self._music.play()
        elif self._music:
            self._music.setVolume(_gain(percent))

    @Slot()
    def _follow_device(self) -> None:
        """Headphones came or went: everything moves to the new default device, if there is one."""
        for effect in self._effects.values():
            _discard(effect)
        self._effects, wanted = {}, self._wanted
        self.loop("", 0)
        if not QMediaDevices.defaultAudioOutput().isNull():
            files = QDir(":/sounds/effects").entryInfoList(["*.wav"])
            self._effects = {
                file.baseName(): self._load(f"effects/{file.fileName()}") for file in files
            }
        self.loop(*wanted)

    def _load(self, path: str) -> QSoundEffect:
        effect = QSoundEffect(self)
        effect.setObjectName(path)
        effect.setSource(QUrl(f"qrc:/sounds/{path}"))
        return effect


def _discard(effect: QSoundEffect) -> None:
    effect.stop()
    effect.deleteLater()
