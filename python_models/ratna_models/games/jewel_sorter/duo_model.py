"""Jewel Sorter side by side: each child's own lessons of the path, and one jar."""

from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.games.jewel_sorter.duo_state import JAR_HOLDS, JarRound
from ratna_models.games.jewel_sorter.jewel_sorter_model import JewelSorterModel
from ratna_models.games.jewel_sorter.rules.game import RULES
from ratna_models.qt.properties import qml_property
from ratna_models.together.duo import FRIEND, HOST, SEATS, Duo
from ratna_models.together.duo_model import DuoModel

QML_IMPORT_NAME = "Ratna.JewelSorter"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class JewelSorterDuoModel(DuoModel[JarRound]):
    """Whoever finishes a lesson goes on to their next, so that nobody waits for the other."""

    changed = Signal()

    def __init__(self, duo: Duo[JarRound]) -> None:
        self._sides = [JewelSorterModel(duo.own_session(seat, RULES)) for seat in SEATS]
        super().__init__(duo, *self._sides)
        self._off_the_path = [side for side in self._sides if not side.path.playing]
        for seat, side in enumerate(self._sides):
            self.nextLesson(seat)
            side.path.pieceSorted.connect(self._add_jewel)
        self.roundChanged.connect(self.changed)

    @qml_property(constant=True)
    def hostSide(self) -> JewelSorterModel:
        return self._sides[HOST]

    @qml_property(constant=True)
    def friendSide(self) -> JewelSorterModel:
        return self._sides[FRIEND]

    @qml_property(constant=True)
    def capacity(self) -> int:
        return JAR_HOLDS

    @qml_property(notify=changed)
    def jewels(self) -> int:
        return self.duo.round.jewels

    @Slot(int)
    def nextLesson(self, seat: int) -> None:
        """Unless that child is in the middle of one."""
        side = self._sides[seat]
        if side.finished or not side.path.playing:
            side.path.playNext(self.duo.language_of(seat))

    def leave(self) -> None:
        """A child's own game opens where it would have. A lesson left half way waits."""
        for side in self._off_the_path:
            side.session.open_campaign()
        super().leave()

    @Slot()
    def _add_jewel(self) -> None:
        self.keep(self.duo.round.with_jewel())
