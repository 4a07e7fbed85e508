"""Jewel Sorter as QML sees it."""

import math
from typing import NamedTuple

from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.games.jewel_sorter import views
from ratna_models.games.jewel_sorter.content import CAMPAIGN, Challenge, Clue
from ratna_models.games.jewel_sorter.path_model import PathModel
from ratna_models.games.jewel_sorter.rules import explorer, moves, practice
from ratna_models.games.jewel_sorter.rules.game import lesson_of, standing_of
from ratna_models.games.jewel_sorter.rules.lesson import LessonKind, of_level
from ratna_models.games.jewel_sorter.rules.scoring import Standing
from ratna_models.games.jewel_sorter.state import Attempt, Drop, State
from ratna_models.play.game_model import GameModel, LevelRow
from ratna_models.play.session import Session
from ratna_models.play.state import Mode, Play
from ratna_models.qt.properties import expose, qml_property

QML_IMPORT_NAME = "Ratna.JewelSorter"
QML_IMPORT_MAJOR_VERSION = 1


class LessonRow(NamedTuple):
    level: LevelRow
    lesson: views.LessonView


expose(QML_IMPORT_NAME, LessonKind, Clue, Challenge, Standing, views.JewelView)
expose(QML_IMPORT_NAME, views.ExampleView, views.BoxView, views.LessonView, LessonRow)


@QmlElement
class JewelSorterModel(GameModel[State, Attempt]):
    """Unless jewels are being sorted, the properties describe the next level, untouched."""

    changed = Signal()
    lessonChanged = Signal()

    def __init__(self, session: Session[State, Attempt]) -> None:
        super().__init__(session)
        self._path = PathModel(self)
        self.sessionChanged.connect(self.changed)

    @qml_property(constant=True)
    def path(self) -> PathModel:
        return self._path

    @qml_property(notify=changed)
    def lessons(self) -> list[LessonRow]:
        return [
            LessonRow(row, views.lesson_view(of_level(CAMPAIGN[row.id]))) for row in self.levels
        ]

    @qml_property(notify=lessonChanged)
    def lesson(self) -> views.LessonView:
        return views.lesson_view(lesson_of(self._play.puzzle))

    @qml_property(notify=lessonChanged)
    def jewels(self) -> list[views.JewelView]:
        played = lesson_of(self._play.puzzle)
        return [views.jewel_view(jewel, played) for jewel in played.jewels]

    @qml_property(notify=changed)
    def standing(self) -> Standing:
        return standing_of(self._play)

    @qml_property(notify=changed)
    def underWay(self) -> bool:
        return self.state.play is not None

    @qml_property(notify=changed)
    def timed(self) -> bool:
        return self._seconds > 0 and not self.session.options.relaxed

    @Slot(result=int)
    def secondsLeft(self) -> int:
        return max(0, math.ceil(self._seconds - self.session.clock.elapsed_ms / 1000))

    @Slot(int, str, result=bool)
    def glows(self, jewel: int, setting: str) -> bool:
        return moves.glows(self._play, jewel, setting)

    @Slot(int, int, bool, result=bool)
    def drop(self, jewel: int, box: int, glowed: bool) -> bool:
        """Whether the jewel is now in its box."""
        self.commit(moves.drop, Drop(jewel, box, glowed))
        return jewel in self.standing.placed

    @Slot()
    def practise(self) -> None:
        self._explore(LessonKind.PRACTICE)

    @Slot()
    def advance(self) -> None:
        """A generated lesson of jewels leads to another of its kind."""
        if self.inCampaign:
            super().advance()
        elif not self._path.playing:
            self._explore(self.lesson.kind)

    @Slot()
    def putAway(self) -> None:
        self.session.put_away()
        self._show_play()

    @property
    def _play(self) -> Play[Attempt]:
        if self.state.play and not self._path.playing:
            return self.state.play
        return Play(CAMPAIGN.puzzle_of(self.session.level), Mode.CAMPAIGN, Attempt())

    @property
    def _seconds(self) -> int:
        challenge = lesson_of(self._play.puzzle).challenge
        return challenge.seconds if challenge else 0

    def _explore(self, lesson_kind: LessonKind) -> None:
        """The one that was left half way, or else a new one."""
        session, kind, setting = self.session, explorer.KINDS[lesson_kind], 0
        if kind is explorer.PRACTICE:
            level = practice.choose(session.store.history, self.state.stars, session.seeds)
            setting = CAMPAIGN.puzzle_of(level).setting
        self.open_puzzle(session.left_half_way(kind) or kind.puzzle(setting, session.seeds.draw()))

    def _show_play(self) -> None:
        self.lessonChanged.emit()
        self._path.nextRound()
        super()._show_play()
