"""EVA by turns: an easy expedition, whose goals and moves two children share."""

from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.games.eva.duo_state import ExpeditionRound
from ratna_models.games.eva.eva_model import EvaModel, Verdict
from ratna_models.games.eva.rules.game import RULES
from ratna_models.qt.properties import qml_property
from ratna_models.together.duo import Duo
from ratna_models.together.duo_model import DuoModel

QML_IMPORT_NAME = "Ratna.Eva"
QML_IMPORT_MAJOR_VERSION = 1

_EASY = 0


@QmlElement
class EvaDuoModel(DuoModel[ExpeditionRound]):
    turnChanged = Signal()

    def __init__(self, duo: Duo[ExpeditionRound]) -> None:
        self._board = EvaModel(duo.shared_session(RULES))
        super().__init__(duo, self._board)
        self._turn = duo.round.turn
        self._board.settled.connect(self._pass_turn)
        self._deal()

    @qml_property(constant=True)
    def board(self) -> EvaModel:
        return self._board

    @qml_property(notify=turnChanged)
    def turn(self) -> int:
        """It passes only once the cascade is over, which is the mover's to enjoy."""
        return self._turn

    def _deal(self) -> None:
        # Either child may be new to the game, so it has none of Book Two's obstacles.
        self._board.openExpedition(_EASY, classic=True)

    def _is_finished(self) -> bool:
        """With no booster to undo it, a loss ends the round too."""
        return super()._is_finished() or self._board.verdict is Verdict.LOST

    @Slot()
    def _pass_turn(self) -> None:
        if self._turn != self.duo.round.turn and not self._board.searching:
            self._turn = self.duo.round.turn
            self.turnChanged.emit()
        self.sessionChanged.emit()
