"""Number Magic as QML sees it."""

from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.games.number_magic import views
from ratna_models.games.number_magic.builder_model import BuilderModel
from ratna_models.games.number_magic.content import CAMPAIGN
from ratna_models.games.number_magic.content.workshop import STOPS
from ratna_models.games.number_magic.rules import game as rules
from ratna_models.games.number_magic.rules import moves, path, tricks
from ratna_models.games.number_magic.show_model import ShowModel
from ratna_models.games.number_magic.state import Attempt, State
from ratna_models.games.number_magic.views import OwnTrick, ShelfRow, Stone, TrickStep, Venue
from ratna_models.play.game_model import GameModel
from ratna_models.play.session import Session
from ratna_models.qt.properties import qml_property

QML_IMPORT_NAME = "Ratna.NumberMagic"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class NumberMagicModel(GameModel[State, Attempt]):
    changed = Signal()

    def __init__(self, session: Session[State, Attempt]) -> None:
        super().__init__(session)
        self._show, self._builder = ShowModel(self), BuilderModel(self)
        self.sessionChanged.connect(self.changed)

    @qml_property(constant=True)
    def show(self) -> ShowModel:
        return self._show

    @qml_property(constant=True)
    def builder(self) -> BuilderModel:
        return self._builder

    @qml_property(notify=changed)
    def venue(self) -> Venue:
        if rules.is_show(self.state.current):
            return Venue.SHOW
        return Venue.BUILDER if rules.is_challenge(self.state.current) else Venue.CARD

    @qml_property(notify=changed)
    def steps(self) -> list[TrickStep]:
        return views.steps_of(self._trick)

    @qml_property(notify=changed)
    def step(self) -> TrickStep:
        return self.steps[self.stage - 1]

    @qml_property(notify=changed)
    def stage(self) -> int:
        return self.state.attempt.stage if self.venue is Venue.CARD else 1

    @qml_property(notify=changed)
    def answer(self) -> int:
        return tricks.answer(self._trick)

    @qml_property(notify=changed)
    def canStepBack(self) -> bool:
        return not self.finished and moves.step_back(self.state).state != self.state

    @qml_property(notify=changed)
    def invited(self) -> bool:
        """To the workshop, by having seen a trick to its end."""
        return bool(self.state.performances or self.state.stars)

    @qml_property(notify=changed)
    def stone(self) -> Stone:
        """The workshop's level that is being played, or else the next."""
        stop = path.stop_of(self.state.current.puzzle) or path.next_to_win(self.state.stars)
        return views.stone_of(stop, self.state)

    @qml_property(notify=changed)
    def stars(self) -> int:
        """What this play has won."""
        result = rules.RULES.result(self.state.current)
        return result.stars if result else 0

    @qml_property(notify=changed)
    def shelves(self) -> list[ShelfRow]:
        return views.shelves_of(self.state)

    @qml_property(notify=changed)
    def book(self) -> list[OwnTrick]:
        return views.book_of(self.state)

    @Slot()
    def nextStage(self) -> None:
        self.commit(moves.next_stage)

    @Slot()
    def stepBack(self) -> None:
        self.commit(moves.step_back)

    @Slot()
    def takeHelp(self) -> None:
        self.commit(moves.take_help)

    @Slot()
    def restart(self) -> None:
        """After the answer. A generated trick gives way to the magician's own."""
        if self.finished:
            if tricks.TRICK.makes(self.state.current.puzzle):
                self.session.open_campaign()
            super().restart()

    @Slot()
    def another(self) -> None:
        self.open_puzzle(moves.another(self.state, self.session.seeds))

    @Slot()
    def openFirst(self) -> None:
        """Unlike `openCampaign`, it begins again if its answer has been told."""
        self.open_puzzle(CAMPAIGN.puzzle_of(CAMPAIGN.levels[0]))

    @Slot(str)
    def openStone(self, stop_id: str) -> None:
        self.open_puzzle(path.puzzle_of(STOPS[stop_id]))

    @Slot(str)
    def openOwn(self, code: str) -> None:
        if puzzle := views.own_puzzle(code):
            self.open_puzzle(puzzle)

    @property
    def _trick(self) -> tricks.Trick:
        """The card's. It is the first while the workshop has the screen."""
        on_card = self.venue is Venue.CARD
        return rules.trick_of(self.state.current.puzzle) if on_card else CAMPAIGN.levels[0].trick
