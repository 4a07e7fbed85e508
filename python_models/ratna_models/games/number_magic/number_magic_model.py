"""Number Magic as QML sees it."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.core.section import Section
from ratna_models.games.number_magic.rules import moves as rules
from ratna_models.games.number_magic.rules import tricks
from ratna_models.games.number_magic.rules.moves import SECTION, State
from ratna_models.play.game_model import GameModel, describe
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.results import AttemptResult, Outcome
from ratna_models.qt.properties import qml_property
from ratna_models.storage.profile_store import ProfileStore

QML_IMPORT_NAME = "Ratna.NumberMagic"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class NumberMagicModel(GameModel):
    changed = Signal()

    def __init__(self, store: ProfileStore, seed: int) -> None:
        super().__init__(store, seed)
        self._state = rules.open_puzzle(store.load(SECTION), None)
        self._clock.set(self._state.active_ms)

    @qml_property(notify=changed)
    def puzzle(self) -> dict[str, Any]:
        return describe(self._state.puzzle)

    @qml_property(notify=changed)
    def steps(self) -> list[dict[str, Any]]:
        """Each with the bags and coins that it leaves."""
        trick = self._state.trick
        return [
            {"action": step.action.value, "operand": step.operand, **amount._asdict()}
            for step, amount in zip(trick, tricks.amounts(trick), strict=True)
        ]

    @qml_property(notify=changed)
    def answer(self) -> int:
        return tricks.answer(self._state.trick)

    @qml_property(notify=changed)
    def stage(self) -> int:
        return self._state.stage

    @qml_property(notify=changed)
    def revealed(self) -> bool:
        return self._state.revealed

    @Slot()
    def advance(self) -> None:
        if self.revealed:
            return
        self._state = rules.advance(self._state)
        puzzle = self._state.puzzle
        won = AttemptResult(
            (puzzle or tricks.FIRST.puzzle(0, 0)).code, int(not puzzle), Outcome.WON
        )
        self._save(won if self.revealed else None)
        self.changed.emit()

    @Slot()
    def restart(self) -> None:
        self._begin(rules.restart(self._state))

    @Slot()
    def another(self) -> None:
        self.open_puzzle(rules.another(self._state, self._seeds))

    def open_puzzle(self, puzzle: Puzzle | None) -> None:
        generated = puzzle if puzzle and tricks.MAKER.makes(puzzle) else None
        self._begin(rules.open_puzzle(self._state, generated))

    def _begin(self, state: State) -> None:
        if state != self._state:
            self._state = state
            self._save(restart_clock=True)
            self.changed.emit()

    def _snapshot(self, active_ms: int) -> tuple[Section[State], State]:
        return SECTION, replace(self._state, active_ms=active_ms)
