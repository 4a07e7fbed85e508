"""A duo as QML and the shell see it. Each game that two can play adds its own board."""

from collections.abc import Hashable
from typing import Any, Generic, NamedTuple

from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.play.game_model import GameModel
from ratna_models.profiles.avatars import AVATARS
from ratna_models.profiles.policy import PlayOptions
from ratna_models.profiles.profile import GUEST
from ratna_models.qt.properties import expose, qml_property
from ratna_models.together.duo import Duo
from ratna_models.together.rounds import R

QML_IMPORT_NAME = "Ratna.Together"
QML_IMPORT_MAJOR_VERSION = 1


class Seat(NamedTuple):
    # 0 for the host, and 1 for the friend.
    place: int
    name: str
    emoji: str
    is_guest: bool


expose(QML_IMPORT_NAME, Seat)


@QmlElement
class DuoModel(GameModel[Any, Any], Generic[R]):
    """The shell takes it for a game whose plays are rounds. It pauses the models inside it."""

    seatsChanged = Signal()
    roundChanged = Signal()
    # The friend has been reset, deleted or hidden, so this model must not save again.
    outdated = Signal()

    def __init__(self, duo: Duo[R], *games: GameModel[Any, Any]) -> None:
        super().__init__(games[0].session)
        self.duo, self._games = duo, games
        for game in games:
            game.setParent(self)
            game.sessionChanged.connect(self.sessionChanged)
        self.sessionChanged.connect(self.roundChanged)
        duo.store.rosterChanged.connect(self._follow_roster)
        duo.store.policyChanged.connect(self._follow_roster)

    @qml_property(notify=seatsChanged)
    def seats(self) -> list[Seat]:
        return [
            Seat(place, child.name, AVATARS[child.avatar], child.id == GUEST)
            for place, child in enumerate(self.duo.children)
        ]

    @qml_property(notify=roundChanged)
    def paid(self) -> list[int]:
        """The seats of those to whom this win has brought tickets."""
        return self.duo.paid

    @Slot()
    def advance(self) -> None:
        """To the next round."""
        self.keep(self.duo.round.following())
        self._deal()

    @property
    def on_show(self) -> Hashable:
        return self.duo.round.number

    @property
    def begun(self) -> bool:
        return True

    def keep(self, changed: R) -> None:
        self.duo.keep(changed)
        self.sessionChanged.emit()

    def leave(self) -> None:
        for game in self._games:
            game.leave()
        self.duo.part()

    def set_options(self, options: PlayOptions) -> None:
        """They are the host's own, and a round has no shop, timer or locked level."""

    def _deal(self) -> None:
        """Puts a new round on the screen, where the game has anything to deal."""

    def _is_finished(self) -> bool:
        return self.duo.round.won

    def _run_clock(self) -> None:
        for game in self._games:
            game.setAway(self._away)
            game.setPaused(self._paused)

    @Slot()
    def _follow_roster(self) -> None:
        if self.duo.follow_roster():
            self.seatsChanged.emit()
        else:
            self.outdated.emit()
