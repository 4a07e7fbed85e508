"""Number Magic as QML sees it."""

from typing import NamedTuple

from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.games.number_magic.rules import moves, tricks
from ratna_models.games.number_magic.rules.game import trick_of
from ratna_models.games.number_magic.state import Attempt, State
from ratna_models.play.game_model import GameModel
from ratna_models.play.session import Session
from ratna_models.qt.properties import expose, qml_property

QML_IMPORT_NAME = "Ratna.NumberMagic"
QML_IMPORT_MAJOR_VERSION = 1


class TrickStep(NamedTuple):
    operation: tricks.Operation
    operand: int
    # What it leaves.
    bags: int
    coins: int


expose(QML_IMPORT_NAME, tricks.Operation, TrickStep)


@QmlElement
class NumberMagicModel(GameModel[State, Attempt]):
    changed = Signal()

    def __init__(self, session: Session[State, Attempt]) -> None:
        super().__init__(session)
        self.sessionChanged.connect(self.changed)

    @qml_property(notify=changed)
    def steps(self) -> list[TrickStep]:
        trick = trick_of(self.state.current.puzzle)
        return [
            TrickStep(step.operation, step.operand, *amount)
            for step, amount in zip(trick, tricks.amounts(trick), strict=True)
        ]

    @qml_property(notify=changed)
    def step(self) -> TrickStep:
        return self.steps[self.stage - 1]

    @qml_property(notify=changed)
    def stage(self) -> int:
        return self.state.attempt.stage

    @qml_property(notify=changed)
    def answer(self) -> int:
        return tricks.answer(trick_of(self.state.current.puzzle))

    @Slot()
    def nextStage(self) -> None:
        self.commit(moves.next_stage)

    @Slot()
    def restart(self) -> None:
        """After the answer, back to the beginning of the magician's own trick."""
        if self.finished:
            self.session.open_campaign()
            super().restart()

    @Slot()
    def another(self) -> None:
        self.open_puzzle(moves.another(self.state, self.session.seeds))
