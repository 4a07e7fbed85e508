"""Decides when a child's turn at a class computer is over. It waits for a natural pause."""

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from ratna_models.shell.games_model import GamesModel
from ratna_models.shell.play_watcher import RESULT_SHOWS_MS, PlayWatcher
from ratna_models.shell.work_model import WorkModel
from ratna_models.storage.app_store import AppStore

# A day in Story Merge and a Zen board have no end. Every move is saved, so nothing is lost.
_OVERTIME_MS = 3 * 60_000


class TurnTimer(QObject):
    """It also leads the child on through the set work, while the turn lasts."""

    over = Signal()

    def __init__(self, store: AppStore, games: GamesModel, work: WorkModel) -> None:
        super().__init__()
        self._games, self._store, self._work = games, store, work
        self._lessons_left: int | None = None
        self._due = False
        self.minutes = QTimer(self, singleShot=True)
        self.minutes.timeout.connect(self._fall_due)
        self.overtime = QTimer(self, interval=_OVERTIME_MS)
        self.overtime.timeout.connect(self.over)
        self.result = QTimer(self, singleShot=True, interval=RESULT_SHOWS_MS)
        self.result.timeout.connect(self.over)
        self._watcher = PlayWatcher(games)
        self._watcher.finished.connect(self._count_lesson)
        self._watcher.resultShown.connect(self._let_result_show)
        self._watcher.movedOn.connect(self._follow_move)
        games.left.connect(self._end_if_due)

    def start(self) -> None:
        self.stop()
        if theirs := self._store.roster.current_class:
            self._lessons_left = theirs.turn_lessons or None
            if theirs.turn_minutes:
                self.minutes.start(60_000 * theirs.turn_minutes)

    def stop(self) -> None:
        self._lessons_left, self._due = None, False
        for timer in (self.minutes, self.overtime, self.result):
            timer.stop()

    @Slot()
    def _count_lesson(self) -> None:
        if self._work.active:
            self._work.refresh()
        if self._lessons_left:
            self._lessons_left -= 1
            if not self._lessons_left:
                self._fall_due()

    @Slot()
    def _fall_due(self) -> None:
        self._due = True
        self.overtime.start()
        if (game := self._games.current) is None:
            self.over.emit()
        elif game.finished and game.paused:
            self._let_result_show()

    @Slot()
    def _let_result_show(self) -> None:
        if self._due and not self.result.isActive():
            self.result.start()

    @Slot(bool)
    def _follow_move(self, from_finished: bool) -> None:
        if self._due:
            self.over.emit()
        elif self._work.active and from_finished:
            self._work.go_on()
        elif self._work.active:
            self._games.close()

    @Slot()
    def _end_if_due(self) -> None:
        if self._due:
            self.over.emit()
