"""The swaps that the shimmer and the hand show. Each is its two cells, or empty for none."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules import advice, ideas
from ratna_models.games.eva.rules.board import Board
from ratna_models.games.eva.rules.game import objective_of
from ratna_models.games.eva.rules.ideas import Idea
from ratna_models.games.eva.rules.rule_sets import first_clear
from ratna_models.games.eva.rules.steps import Clear
from ratna_models.games.eva.state import Attempt, State
from ratna_models.play.session import Session
from ratna_models.qt.properties import expose, member_of, number_of

QML_IMPORT_NAME = "Ratna.Eva"
QML_IMPORT_MAJOR_VERSION = 1

expose(QML_IMPORT_NAME, Idea)


@QmlElement
class AdviceModel(QObject):
    ideaUsed = Signal(int)

    def __init__(self, session: Session[State, Attempt], parent: QObject) -> None:
        super().__init__(parent)
        self._session = session

    @Slot(result="QList<int>")
    def anySwap(self) -> list[int]:
        return list(advice.any_swap(self._session.state.attempt))

    @Slot(result="QList<int>")
    def goodSwap(self) -> list[int]:
        play = self._session.state.current
        return list(advice.greedy_swap(objective_of(play.puzzle), play.attempt, SeededRandom(0)))

    @Slot(result="QList<int>")
    def swapThatMakesSpecial(self) -> list[int]:
        return self._first(lambda _, clear: clear.made)

    @Slot(result="QList<int>")
    def swapThatFiresSpecial(self) -> list[int]:
        return self._first(lambda _, clear: clear.blasts and not clear.fusion)

    @Slot(int, result="QList<int>")
    def swapThatUses(self, idea: int) -> list[int]:
        if self._session.state.attempt.board.rules == "classic":
            return []
        wanted = member_of(Idea, idea)
        return self._first(lambda board, clear: wanted in ideas.used_by(board, clear))

    def note_swap(self, before: Attempt, first: int, second: int) -> None:
        """Tells of each idea that a swap which has just been made has used."""
        if clear := first_clear(before.board, before.tally, first, second):
            for idea in sorted(ideas.used_by(before.board.swapped(first, second), clear)):
                self.ideaUsed.emit(number_of(idea))

    def _first(self, wanted: Callable[[Board, Clear], object]) -> list[int]:
        return list(advice.first_swap(self._session.state.attempt, wanted))
