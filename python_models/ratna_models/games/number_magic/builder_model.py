"""The trick builder, as QML sees it."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.games.number_magic.content.workshop import CHALLENGES, Challenge
from ratna_models.games.number_magic.rules import building, chains, moves
from ratna_models.games.number_magic.rules import game as rules
from ratna_models.games.number_magic.rules.chains import Refusal
from ratna_models.games.number_magic.rules.tricks import Amount, Operation
from ratna_models.games.number_magic.state import Attempt, State
from ratna_models.games.number_magic.views import TrickStep, steps_of
from ratna_models.play.game_model import GameModel
from ratna_models.play.state import Mode, Play
from ratna_models.qt.properties import expose, number_of, qml_property

QML_IMPORT_NAME = "Ratna.NumberMagic"
QML_IMPORT_MAJOR_VERSION = 1


class TrayTile(NamedTuple):
    name: str
    operation: Operation
    operand: int


expose(QML_IMPORT_NAME, Refusal, Amount, TrayTile)


@QmlElement
class BuilderModel(QObject):
    changed = Signal()
    # With a `Refusal`, which is NONE if the tile was laid.
    tried = Signal(int)

    def __init__(self, game: GameModel[State, Attempt]) -> None:
        super().__init__(game)
        self._game = game
        # The last one stays when something else is opened, since its view takes a moment to go.
        self._play = Play(CHALLENGES.kind.puzzle(), Mode.PATH, Attempt())
        game.sessionChanged.connect(self._follow)
        self._follow()

    @qml_property(notify=changed)
    def open(self) -> bool:
        """Whether this is the open bench, which has no goal."""
        return self._challenge.goal is None

    @qml_property(notify=changed)
    def goal(self) -> Amount:
        return self._challenge.goal or Amount(0, 0)

    @qml_property(notify=changed)
    def links(self) -> list[TrickStep]:
        """The secret number, and then each tile."""
        return steps_of(chains.trick_of(building.chain_of(self._play)))[:-1]

    @qml_property(notify=changed)
    def given(self) -> int:
        return len(self._challenge.given)

    @qml_property(notify=changed)
    def room(self) -> int:
        """The most tiles that this chain can have."""
        return min(chains.LONGEST, self.given + len(building.tray(self._challenge)))

    @qml_property(notify=changed)
    def tray(self) -> list[TrayTile]:
        steps = ((name, chains.TILES[name]) for name in building.tray(self._challenge))
        return [TrayTile(name, step.operation, step.operand) for name, step in steps]

    @qml_property(notify=changed)
    def spare(self) -> list[int]:
        """The places in the tray whose tiles are still there."""
        tray, left = building.tray(self._challenge), building.spare(self._challenge, self._laid)
        return [place for place, tile in enumerate(tray) if tray[place:].count(tile) <= left[tile]]

    @qml_property(notify=changed)
    def vanished(self) -> bool:
        return self.links[-1].bags == 0

    @qml_property(notify=changed)
    def performable(self) -> bool:
        return self.open and building.meets(self._challenge, self._laid)

    @qml_property(notify=changed)
    def stuck(self) -> bool:
        return not building.choices(self._challenge, self._laid)

    @qml_property(notify=changed)
    def advice(self) -> int:
        """The place in the tray of a tile on the shortest way, or -1. It costs a search."""
        way, tray = building.way_on(self._challenge, self._laid), building.tray(self._challenge)
        return next((place for place in self.spare if way and tray[place] == way[0]), -1)

    @Slot(str)
    def lay(self, tile: str) -> None:
        refusal = chains.refusal(building.chain_of(self._play), tile)
        self._game.commit(moves.lay, tile)
        self.tried.emit(number_of(refusal))

    @Slot()
    def declareReady(self) -> None:
        self._game.commit(moves.declare_ready)

    @property
    def _challenge(self) -> Challenge:
        return building.challenge_of(self._play)

    @property
    def _laid(self) -> chains.Chain:
        return self._play.attempt.tiles

    @Slot()
    def _follow(self) -> None:
        if rules.is_challenge(play := self._game.state.current):
            self._play = play
            self.changed.emit()
