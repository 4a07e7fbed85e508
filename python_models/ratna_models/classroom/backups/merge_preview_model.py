"""Who is in a backup, and the teacher's answers about namesakes, before anything is merged."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.classroom.backups.matching import Match, MatchedRow
from ratna_models.profiles.player_info import PlayerInfo
from ratna_models.qt.properties import expose, qml_property
from ratna_models.qt.record_list import RecordList

QML_IMPORT_NAME = "Ratna.Admin"
QML_IMPORT_MAJOR_VERSION = 1


class Arrival(NamedTuple):
    player: PlayerInfo
    match: Match
    # The class of the player here whom it matches.
    group_here: str
    # Whether only the teacher can tell if the two are one child.
    is_namesake: bool
    # Whether it joins that player, or else is added.
    same_child: bool


expose(QML_IMPORT_NAME, Match, Arrival)


@QmlElement
class MergePreviewModel(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._arrivals = RecordList[Arrival](self)

    @qml_property(constant=True)
    def arrivals(self) -> RecordList[Arrival]:
        """Namesakes come first, for the teacher to confirm."""
        return self._arrivals

    @qml_property(notify=changed)
    def newCount(self) -> int:
        return sum(not each.same_child for each in self._arrivals.rows)

    @qml_property(notify=changed)
    def knownCount(self) -> int:
        return sum(each.match is Match.KNOWN for each in self._arrivals.rows)

    @qml_property(notify=changed)
    def sameChildCount(self) -> int:
        return sum(each.is_namesake and each.same_child for each in self._arrivals.rows)

    @Slot(int, bool)
    def setSameChild(self, row: int, same: bool) -> None:
        arrivals = list(self._arrivals.rows)
        arrivals[row] = arrivals[row]._replace(same_child=same)
        self._arrivals.show(arrivals)
        self.changed.emit()

    @property
    def apart_ids(self) -> list[str]:
        """Of the namesakes who are other children."""
        namesakes = (each for each in self._arrivals.rows if each.is_namesake)
        return [each.player.id for each in namesakes if not each.same_child]

    def show(self, rows: Sequence[MatchedRow], today: date) -> None:
        arrivals = (
            Arrival(
                PlayerInfo.of(profile, today),
                match,
                group_here=here.group if here else "",
                is_namesake=match in (Match.BY_NAME, Match.OTHER_CLASS),
                same_child=match in (Match.KNOWN, Match.BY_NAME),
            )
            for profile, match, here in rows
        )
        # Emptied first, so that a view starts again at the top.
        self._arrivals.show([])
        self._arrivals.show(sorted(arrivals, key=lambda each: not each.is_namesake))
        self.changed.emit()
