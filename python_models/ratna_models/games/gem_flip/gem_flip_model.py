"""Gem Flip as QML sees it."""

from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.games.gem_flip.content import PICTURES
from ratna_models.games.gem_flip.faces import BoardFace, face_of
from ratna_models.games.gem_flip.ladder_model import LadderModel, Stop
from ratna_models.games.gem_flip.maker_model import MakerModel
from ratna_models.games.gem_flip.rules import board, crowns, endless, moves
from ratna_models.games.gem_flip.rules.game import board_of, opening_of
from ratna_models.games.gem_flip.rules.maker import MADE, Draft
from ratna_models.games.gem_flip.rules.warm_up import WARM_UP
from ratna_models.games.gem_flip.state import SECTION, Attempt, State
from ratna_models.play.game_model import GameModel
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.session import Session
from ratna_models.play.stamps import STAMPS
from ratna_models.play.state import Mode
from ratna_models.qt.properties import qml_property

QML_IMPORT_NAME = "Ratna.GemFlip"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class GemFlipModel(GameModel[State, Attempt]):
    changed = Signal()
    flipped = Signal()
    hinted = Signal(int, arguments=["cell"])
    hintRefused = Signal()
    bought = Signal(int, arguments=["pack"])
    purchaseRefused = Signal()

    def __init__(self, session: Session[State, Attempt]) -> None:
        super().__init__(session)
        self._ladder = LadderModel(self)
        self._maker = MakerModel(self.state.draft, self._keep_draft, self)
        self.sessionChanged.connect(self.changed)

    @qml_property(constant=True)
    def ladder(self) -> LadderModel:
        return self._ladder

    @qml_property(constant=True)
    def maker(self) -> MakerModel:
        return self._maker

    @qml_property(constant=True)
    def winReward(self) -> int:
        return moves.WIN_REWARD

    @qml_property(constant=True)
    def shopPacks(self) -> list[int]:
        return list(moves.SHOP_PACKS)

    @qml_property(notify=changed)
    def shop(self) -> bool:
        return self.session.options.shop

    @qml_property(notify=changed)
    def diamonds(self) -> int:
        return self.state.diamonds

    @qml_property(notify=changed)
    def hintCost(self) -> int:
        return moves.hint_cost(self.state, self.shop)

    @qml_property(notify=changed)
    def boardsSolved(self) -> int:
        return self.state.run.solved

    @qml_property(notify=changed)
    def milestone(self) -> bool:
        return endless.BOARD.makes(self._puzzle) and self._puzzle.setting == endless.MILESTONE

    @qml_property(notify=changed)
    def rung(self) -> int:
        """From 1; or 0 for a board that is not Endless's."""
        climbing = self.session.mode is Mode.PATH and endless.BOARD.makes(self._puzzle)
        return self._puzzle.setting + 1 if climbing else 0

    @qml_property(notify=changed)
    def climbs(self) -> bool:
        """Whether the board that follows is on a higher rung."""
        following = self.session.rules.following(self.state)
        return bool(self.rung and following and following.setting > self._puzzle.setting)

    @qml_property(notify=changed)
    def picture(self) -> Stop | None:
        is_one = PICTURES.kind.makes(self._puzzle)
        return self._ladder.pictures[self._puzzle.level_number - 1] if is_one else None

    @qml_property(notify=changed)
    def made(self) -> bool:
        return MADE.makes(self._puzzle)

    @qml_property(notify=changed)
    def unpaid(self) -> bool:
        return self.state.attempt.unpaid

    @qml_property(notify=changed)
    def crowned(self) -> bool:
        """Whether this attempt, once won, has earned a crown."""
        return bool(crowns.at_stake(self.state.current)) and not self.state.attempt.helped

    @qml_property(notify=changed)
    def crownToWin(self) -> bool:
        return crowns.at_stake(self.state.current) not in (None, *self.state.crowns)

    @qml_property(notify=changed)
    def face(self) -> BoardFace:
        return face_of(self._opening.layout, self.picture.colours if self.picture else ())

    @qml_property(notify=changed)
    def shown(self) -> bool:
        return self.state.attempt.shown

    @qml_property(notify=changed)
    def size(self) -> int:
        return self._opening.size

    @qml_property(notify=changed)
    def par(self) -> int:
        return self._opening.par

    @qml_property(notify=changed)
    def moveCount(self) -> int:
        return self.state.attempt.won_in or len(self.state.attempt.presses)

    @qml_property(notify=changed)
    def stars(self) -> int:
        """What the moves so far are worth."""
        return self._opening.stars_for(self.moveCount)

    @qml_property(notify=changed)
    def lit(self) -> list[int]:
        return board.cells(board_of(self.state.current))

    @qml_property(notify=changed)
    def ringCell(self) -> int:
        return moves.hint(self.state).press if self.state.attempt.ring_shown else -1

    @qml_property(notify=changed)
    def warmUp(self) -> int:
        """Which warm-up this is, from 1; or 0 for any other board."""
        return self._puzzle.setting + 1 if WARM_UP.makes(self._puzzle) else 0

    @qml_property(constant=True)
    def warmUps(self) -> int:
        return WARM_UP.settings

    @qml_property(notify=changed)
    def stuck(self) -> bool:
        return not self.finished and self.moveCount > 2 * self.par

    @Slot(result=int)
    def goodPress(self) -> int:
        return -1 if self.finished else moves.hint(self.state).press

    @Slot()
    def noteHelp(self) -> None:
        self.commit(moves.note_help)

    @Slot()
    def openWarmUps(self) -> None:
        self.open_puzzle(WARM_UP.puzzle())

    @Slot()
    def advance(self) -> None:
        """The last warm-up leads to the campaign."""
        if self.finished and self.warmUp == self.warmUps:
            self.openCampaign()
        else:
            super().advance()

    @Slot(int)
    def press(self, cell: int) -> None:
        if not self.finished:
            day, stamps = self._puzzle.day, self.session.store.load(STAMPS)
            self.commit(moves.press, cell, stamped=bool(day and stamps.has(SECTION.key, day)))
            self.flipped.emit()

    @Slot()
    def undo(self) -> None:
        """Straight after a restart, that is what it undoes."""
        if self.canTakeBack:
            self.takeBack()
        else:
            self.commit(moves.undo)

    @Slot()
    def restart(self) -> None:
        """With no press made it does nothing, so a hint that was paid for stays."""
        if self.state.attempt.presses:
            super().restart()

    @Slot()
    def askHint(self) -> None:
        self.commit(moves.ask_hint, self.shop)
        if self.state.attempt.ring_shown:
            self.hinted.emit(moves.hint(self.state).target)
        elif not self.finished:
            self.hintRefused.emit()

    @Slot(int)
    def buy(self, pack: int) -> None:
        before = self.diamonds
        self.commit(moves.buy, pack)
        if self.diamonds > before:
            self.bought.emit(pack)
        else:
            self.purchaseRefused.emit()

    @Slot()
    def showStep(self) -> None:
        before = self.moveCount
        self.commit(moves.show_step)
        if self.moveCount != before:
            self.flipped.emit()

    @Slot()
    def handOver(self) -> None:
        """The board that was made goes to a friend at the same screen."""
        if puzzle := self._maker.draft.puzzle:
            self.open_puzzle(puzzle)
            self.commit(moves.seat_guest)

    @Slot()
    def putDraftAway(self) -> None:
        """Clears the draft if it is the board in play. Another one is still being made."""
        if self._maker.draft.puzzle == self._puzzle:
            self._maker.clear()

    def _keep_draft(self, draft: Draft) -> None:
        self.session.commit(moves.keep_draft, draft)

    @property
    def _opening(self) -> board.Opening:
        return opening_of(self._puzzle)

    @property
    def _puzzle(self) -> Puzzle:
        return self.state.current.puzzle
