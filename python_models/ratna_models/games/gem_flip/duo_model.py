"""Gem Flip as set-and-solve: one child makes a board, and the other puts it out."""

from dataclasses import replace

from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.games.gem_flip.duo_state import BoardRound
from ratna_models.games.gem_flip.gem_flip_model import GemFlipModel
from ratna_models.games.gem_flip.rules.game import RULES
from ratna_models.profiles.policy import PlayOptions
from ratna_models.qt.properties import qml_property
from ratna_models.together.duo import Duo
from ratna_models.together.duo_model import DuoModel

QML_IMPORT_NAME = "Ratna.GemFlip"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class GemFlipDuoModel(DuoModel[BoardRound]):
    changed = Signal()

    def __init__(self, duo: Duo[BoardRound]) -> None:
        self._board = GemFlipModel(duo.shared_session(RULES))
        super().__init__(duo, self._board)
        # With no shop, a hint is never refused.
        self._board.set_options(PlayOptions(shop=False))
        self.roundChanged.connect(self.changed)
        if duo.round.board:
            self._board.open_puzzle(duo.round.board)

    @qml_property(constant=True)
    def board(self) -> GemFlipModel:
        return self._board

    @qml_property(notify=changed)
    def making(self) -> bool:
        return self.duo.round.board is None

    @qml_property(notify=changed)
    def turn(self) -> int:
        return self.duo.round.turn

    @Slot()
    def handOver(self) -> None:
        """Unless the board is still dark."""
        if self.making and (made := self._board.maker.draft.puzzle):
            self._board.open_puzzle(made)
            self.keep(replace(self.duo.round, board=made))
            self._board.putDraftAway()
