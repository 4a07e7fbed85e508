"""Number Magic as QML sees it."""

from dataclasses import replace

from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.core.results import Ending, Outcome
from ratna_models.game_model import GameModel
from ratna_models.number_magic import rules
from ratna_models.number_magic.rules import SECTION, TRICK
from ratna_models.qt_property import Property
from ratna_models.storage.profile_store import ProfileStore

QML_IMPORT_NAME = "Ratna.NumberMagic"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class NumberMagicModel(GameModel):
    changed = Signal()

    def __init__(self, store: ProfileStore, seed: int) -> None:
        super().__init__(store, seed)
        self._state = store.load(SECTION)
        self._clock.set(self._state.active_ms)

    @Property(int, constant=True)
    def stageCount(self) -> int:
        return len(TRICK)

    @Property(int, constant=True)
    def answer(self) -> int:
        return rules.answer(TRICK)

    @Property(int, notify=changed)
    def stage(self) -> int:
        return self._state.stage

    @Property(str, notify=changed)
    def action(self) -> str:
        return TRICK[self.stage - 1].action.value

    @Property(int, notify=changed)
    def operand(self) -> int:
        return TRICK[self.stage - 1].operand

    @Property(bool, notify=changed)
    def revealed(self) -> bool:
        return self._state.revealed

    @Slot()
    def advance(self) -> None:
        if self.revealed:
            return
        self._state = rules.advance(self._state)
        if self.revealed:
            seconds = round(self._clock.elapsed_ms / 1000)
            self._store.save_ending(SECTION, self._state, Ending(1, Outcome.WON), seconds)
        else:
            self._save_clock()
        self.changed.emit()

    @Slot()
    def restart(self) -> None:
        if self.revealed:
            self._state = rules.restart(self._state)
            self._clock.set(0)
            self._save_clock()
            self.changed.emit()

    def _save_clock(self) -> None:
        self._store.save(SECTION, replace(self._state, active_ms=self._clock.elapsed_ms))
