"""Gem Flip as QML sees it."""

from dataclasses import replace
from datetime import date
from typing import Any

from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.core.section import Section
from ratna_models.games.gem_flip.rules import board, endless, levels, solver
from ratna_models.games.gem_flip.rules import moves as rules
from ratna_models.games.gem_flip.state import SECTION, Attempt, State
from ratna_models.play.game_model import GameModel, describe
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.stars import open_levels
from ratna_models.play.turn import Turn
from ratna_models.qt.properties import qml_property
from ratna_models.storage.profile_store import ProfileStore

QML_IMPORT_NAME = "Ratna.GemFlip"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class GemFlipModel(GameModel):
    """While `won`, the properties still describe the board that was won."""

    changed = Signal()
    flipped = Signal()
    hinted = Signal(int, arguments=["cell"])
    hintRefused = Signal()
    bought = Signal(int, arguments=["pack"])
    purchaseRefused = Signal()

    def __init__(self, store: ProfileStore, seed: int) -> None:
        super().__init__(store, seed)
        self._state = rules.open_puzzle(store.load(SECTION), None)
        self._clock.set(self._state.attempt.active_ms)

    @qml_property(notify=changed)
    def size(self) -> int:
        return self._on_show.size

    @qml_property(notify=changed)
    def puzzle(self) -> dict[str, Any]:
        puzzle, run = self._on_show.puzzle, self._state.run
        return describe(puzzle) | {
            "endless": self._state.attempt.puzzle == run.puzzle,
            "milestone": bool(puzzle and puzzle.setting == endless.MILESTONE),
            "shown": self._on_show.shown,
            "solved": run.solved,
        }

    @qml_property(notify=changed)
    def shop(self) -> bool:
        return self._options.shop

    @qml_property(constant=True)
    def levelCount(self) -> int:
        return levels.LEVEL_COUNT

    @qml_property(notify=changed)
    def hintCost(self) -> int:
        return rules.hint_cost(self._state, self.shop)

    @qml_property(constant=True)
    def winReward(self) -> int:
        return rules.WIN_REWARD

    @qml_property(constant=True)
    def shopPacks(self) -> list[int]:
        return list(rules.SHOP_PACKS)

    @qml_property(notify=changed)
    def diamonds(self) -> int:
        return self._state.diamonds

    @qml_property(notify=changed)
    def openLevels(self) -> list[int]:
        return open_levels(self._state.stars, levels.LEVEL_COUNT, self._options.all_levels_open)

    @qml_property(notify=changed)
    def bestStars(self) -> list[int]:
        return list(self._state.stars)

    @qml_property(notify=changed)
    def totalStars(self) -> int:
        return sum(self._state.stars)

    @qml_property(notify=changed)
    def won(self) -> bool:
        return self._state.victory is not None

    @qml_property(notify=changed)
    def level(self) -> int:
        return self._on_show.level

    @qml_property(notify=changed)
    def moves(self) -> int:
        victory = self._state.victory
        return victory.moves if victory else len(self._state.attempt.presses)

    @qml_property(notify=changed)
    def par(self) -> int:
        return self._on_show.par

    @qml_property(notify=changed)
    def stars(self) -> int:
        """What the moves so far are worth."""
        return levels.stars_for(self.moves, self.par)

    @qml_property(notify=changed)
    def lit(self) -> list[int]:
        return [] if self.won else board.cells(self._state.attempt.board)

    @qml_property(notify=changed)
    def ringCell(self) -> int:
        attempt = self._state.attempt
        return solver.hint(attempt.board, attempt.size).press if attempt.ring_shown else -1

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
        self._commit(rules.choose_level(self._state, level, self._options.all_levels_open))

    @Slot()
    def dismissVictory(self) -> None:
        self._commit(rules.dismiss_victory(self._state))

    @Slot()
    def askHint(self) -> None:
        self._commit(rules.ask_hint(self._state, self.shop))
        if self._state.attempt.ring_shown:
            self.hinted.emit(solver.hint(self._state.attempt.board, self.size).target)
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

    @Slot()
    def showStep(self) -> None:
        before = self.moves
        self._commit(rules.show_step(self._state))
        if self.moves != before:
            self.flipped.emit()

    @Slot()
    def openEndless(self) -> None:
        self._switch(rules.open_endless(self._timed, self._seeds.draw() % endless.MAKER.seeds))

    @Slot()
    def openCampaign(self) -> None:
        if self._state.attempt.puzzle:
            self.open_puzzle(None)

    def open_puzzle(self, puzzle: Puzzle | None) -> None:
        level = puzzle.setting + 1 if puzzle and levels.LEVEL.makes(puzzle) else 0
        self._switch(rules.open_puzzle(self._timed, None if level else puzzle))
        if level:
            self._commit(rules.choose_level(self._state, level, all_open=True))

    def open_daily(self, day: date) -> None:
        self.open_puzzle(endless.daily(day))

    @property
    def _on_show(self) -> Attempt:
        return self._state.victory.board_won if self._state.victory else self._state.attempt

    def _switch(self, state: State) -> None:
        self._state = state
        self._clock.set(state.attempt.active_ms)
        self._save()
        self.changed.emit()

    def _options_changed(self) -> None:
        self.changed.emit()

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
