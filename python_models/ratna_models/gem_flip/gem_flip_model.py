"""Gem Flip as QML sees it."""

from dataclasses import replace

from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.core.section import Section
from ratna_models.core.turn import Turn
from ratna_models.game_model import GameModel
from ratna_models.gem_flip import board, levels, rules, solver
from ratna_models.gem_flip.state import SECTION, State
from ratna_models.qt_property import Property
from ratna_models.storage.profile_store import ProfileStore

QML_IMPORT_NAME = "Ratna.GemFlip"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class GemFlipModel(GameModel):
    """While `won`, `level`, `moves`, `par` and `lit` still describe the level that was won."""

    changed = Signal()
    flipped = Signal()
    hinted = Signal(int, arguments=["cell"])
    hintRefused = Signal()
    bought = Signal(int, arguments=["pack"])
    purchaseRefused = Signal()

    def __init__(self, store: ProfileStore, seed: int) -> None:
        super().__init__(store, seed)
        self._state = store.load(SECTION)
        self._clock.set(self._state.attempt.active_ms)

    @Property(int, constant=True)
    def size(self) -> int:
        return board.SIZE

    @Property(int, constant=True)
    def levelCount(self) -> int:
        return levels.LEVEL_COUNT

    @Property(int, constant=True)
    def hintCost(self) -> int:
        return rules.HINT_COST

    @Property(int, constant=True)
    def winReward(self) -> int:
        return rules.WIN_REWARD

    @Property("QVariantList", constant=True)
    def shopPacks(self) -> list[int]:
        return list(rules.SHOP_PACKS)

    @Property(int, notify=changed)
    def diamonds(self) -> int:
        return self._state.diamonds

    @Property(int, notify=changed)
    def unlocked(self) -> int:
        return self._state.unlocked

    @Property("QVariantList", notify=changed)
    def bestStars(self) -> list[int]:
        return list(self._state.stars)

    @Property(int, notify=changed)
    def totalStars(self) -> int:
        return sum(self._state.stars)

    @Property(bool, notify=changed)
    def won(self) -> bool:
        return self._state.victory is not None

    @Property(int, notify=changed)
    def level(self) -> int:
        return (self._state.victory or self._state.attempt).level

    @Property(int, notify=changed)
    def moves(self) -> int:
        victory = self._state.victory
        return victory.moves if victory else len(self._state.attempt.presses)

    @Property(int, notify=changed)
    def par(self) -> int:
        return levels.par(self.level)

    @Property(int, notify=changed)
    def stars(self) -> int:
        """What the moves so far are worth."""
        return levels.stars_for(self.moves, self.par)

    @Property("QVariantList", notify=changed)
    def lit(self) -> list[int]:
        return [] if self.won else board.cells(self._state.attempt.board)

    @Property(int, notify=changed)
    def ringCell(self) -> int:
        attempt = self._state.attempt
        return solver.hint(attempt.board).press if attempt.ring_shown else -1

    @Slot(int)
    def press(self, cell: int) -> None:
        if not self.won:
            self._commit(rules.press(self._state, cell))
            self.flipped.emit()

    @Slot()
    def undo(self) -> None:
        self._commit(rules.undo(self._state))

    @Slot()
    def restart(self) -> None:
        self._commit(rules.restart(self._state))

    @Slot(int)
    def chooseLevel(self, level: int) -> None:
        self._commit(rules.choose_level(self._state, level))

    @Slot()
    def dismissVictory(self) -> None:
        self._commit(rules.dismiss_victory(self._state))

    @Slot()
    def askHint(self) -> None:
        self._commit(rules.ask_hint(self._state))
        if self._state.attempt.ring_shown:
            self.hinted.emit(solver.hint(self._state.attempt.board).target)
        elif not self.won:
            self.hintRefused.emit()

    @Slot(int)
    def buy(self, pack: int) -> None:
        before = self.diamonds
        self._commit(rules.buy(self._state, pack))
        if self.diamonds > before:
            self.bought.emit(pack)
        else:
            self.purchaseRefused.emit()

    def _commit(self, turn: Turn[State]) -> None:
        if turn.state == self._state:
            return
        anew = bool(turn.ending) or self.won or turn.state.attempt.level != self.level
        self._state = turn.state
        self._save(turn.ending, restart_clock=anew)
        self.changed.emit()

    def _snapshot(self, active_ms: int) -> tuple[Section[State], State]:
        return SECTION, replace(
            self._state, attempt=replace(self._state.attempt, active_ms=active_ms)
        )
