"""Mira's own garden, where the child places what the seasons have given."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.games.story_merge.content.seasons import YEAR
from ratna_models.games.story_merge.rules.seasons import moves
from ratna_models.games.story_merge.state import YARD, Attempt, State
from ratna_models.play.game_model import GameModel
from ratna_models.qt.properties import expose, qml_property

QML_IMPORT_NAME = "Ratna.StoryMerge"
QML_IMPORT_MAJOR_VERSION = 1


class Gift(NamedTuple):
    id: str
    icon: str
    name: str
    # -1 until it is placed.
    spot: int = -1


expose(QML_IMPORT_NAME, Gift)


@QmlElement
class YardModel(QObject):
    changed = Signal()

    def __init__(self, game: GameModel[State, Attempt]) -> None:
        super().__init__(game)
        self._game = game
        game.sessionChanged.connect(self.changed)

    @qml_property(constant=True)
    def columns(self) -> int:
        return YARD.columns

    @qml_property(constant=True)
    def rows(self) -> int:
        return YARD.rows

    @qml_property(notify=changed)
    def placed(self) -> list[Gift]:
        yard = self._game.state.yard
        return [Gift(x.id, x.gift, x.title, yard[x.id]) for x in YEAR.levels if x.id in yard]

    @qml_property(notify=changed)
    def waiting(self) -> Gift | None:
        """The one to place next: after a win, the one that its card has just shown."""
        waiting = moves.gifts_waiting(self._game.state)
        return Gift(waiting[0].id, waiting[0].gift, waiting[0].title) if waiting else None

    @Slot(str, int)
    def place(self, gift_id: str, spot: int) -> None:
        self._game.commit(moves.place_gift, gift_id, spot)
