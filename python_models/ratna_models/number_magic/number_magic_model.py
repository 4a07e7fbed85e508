"""Number Magic as QML sees it."""

from dataclasses import replace

from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.core.results import Ending, Outcome
from ratna_models.core.section import Section
from ratna_models.game_model import GameModel
from ratna_models.number_magic import rules
from ratna_models.number_magic.rules import SECTION, TRICK, State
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
        self._save(Ending(1, Outcome.WON) if self.revealed else None)
        self.changed.emit()

    @Slot()
    def restart(self) -> None:
        if self.revealed:
            self._state = rules.restart(self._state)
            self._save(restart_clock=True)
            self.changed.emit()

    def _snapshot(self, active_ms: int) -> tuple[Section[State], State]:
        return SECTION, replace(self._state, active_ms=active_ms)
