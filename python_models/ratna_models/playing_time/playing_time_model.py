"""The daily playing time as a child meets it: a notice, a last level and a goodbye."""

from PySide6.QtCore import QObject, QTimer, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.playing_time.allowance import MINUTE_MS
from ratna_models.playing_time.phases import TimePhase, phase_of
from ratna_models.playing_time.timekeeper import TICK_MS, Timekeeper
from ratna_models.profiles.profile import Profile
from ratna_models.qt.properties import expose, qml_property
from ratna_models.shell.activity_model import ActivityModel
from ratna_models.shell.admin_lock_model import AdminLockModel
from ratna_models.shell.games_model import GamesModel
from ratna_models.shell.play_watcher import RESULT_SHOWS_MS, PlayWatcher
from ratna_models.shell.visit_model import VisitModel, VisitPhase
from ratna_models.shell.work_model import WorkModel
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Shell"
QML_IMPORT_MAJOR_VERSION = 1

# Long enough to think about a move. After that the child has walked off.
_GONE_AFTER_MS = 3 * MINUTE_MS
_OVERTIME = (TimePhase.LAST_LEVEL, TimePhase.LAST_MINUTE)

expose(QML_IMPORT_NAME, TimePhase)


@QmlElement
class PlayingTimeModel(QObject):
    phaseChanged = Signal()
    limitedChanged = Signal()
    # Whatever the child had open must go, since the goodbye takes its place.
    ended = Signal()
    # Two were playing, and only the friend's time is up.
    friendLeft = Signal()

    def __init__(
        self,
        store: AppStore,
        games: GamesModel,
        work: WorkModel,
        visit: VisitModel,
        admin_lock: AdminLockModel,
        activity: ActivityModel,
    ) -> None:
        super().__init__()
        self._store, self._games, self._work = store, games, work
        self._visit, self._admin_lock, self._activity = visit, admin_lock, activity
        self._keeper = Timekeeper(store)
        self._phase = TimePhase.FREE
        self._player_id, self._friend_id = store.roster.current_id, ""
        self._hidden = False
        # Whether the child had time in hand in the game that is open, and so may finish there.
        self._may_finish = False
        self._tick = QTimer(self, interval=TICK_MS)
        self.presence = QTimer(self, singleShot=True, interval=_GONE_AFTER_MS)
        self.result = QTimer(self, singleShot=True, interval=RESULT_SHOWS_MS)
        self.result.timeout.connect(self._end_last_level)
        self.presence.start()
        watcher = PlayWatcher(games)
        watcher.resultShown.connect(self._let_result_show)
        watcher.movedOn.connect(self._end_last_level)
        games.currentChanged.connect(self._follow_game)
        activity.inputSeen.connect(self._note_input)
        store.rosterChanged.connect(self.limitedChanged)
        admin_lock.openChanged.connect(self.limitedChanged)
        for signal in (
            self._tick.timeout,
            self.presence.timeout,
            store.progressReplaced,
            work.changed,
            visit.changed,
            admin_lock.openChanged,
            activity.awayChanged,
        ):
            signal.connect(self.review)

    @qml_property(notify=phaseChanged)
    def phase(self) -> TimePhase:
        return self._phase

    @qml_property(notify=limitedChanged)
    def limited(self) -> bool:
        """Whether the child whose turn it is has a daily time."""
        return self._store.allowances.of(self._store.roster.current).minutes > 0

    @Slot(bool)
    def setHidden(self, hidden: bool) -> None:
        self._hidden = hidden
        self.review()

    def has_time(self, child: Profile) -> bool:
        left = self._keeper.left_ms(child)
        return left is None or left > 0

    def add_friend(self, profile_id: str) -> None:
        """A second child's time counts too, until the open game closes."""
        self._friend_id = profile_id
        self.review()

    def close(self) -> None:
        self._tick.stop()
        self._keeper.settle([])

    @Slot()
    def review(self) -> None:
        """Counts the time so far, and moves to the phase that it leads to."""
        if self._player_id != self._store.roster.current_id:
            self._player_id, self._friend_id = self._store.roster.current_id, ""
            self._may_finish = False
        children = self._children()
        self._keeper.settle(children if self._counting() else [])
        if self._admin_lock.open:
            # The screen behind the corner waits for the grown-up to finish.
            return
        times = [left for each in children if (left := self._keeper.left_ms(each)) is not None]
        if not times:
            self._tick.stop()
        elif not self._tick.isActive():
            self._tick.start()
        left = min(times) if times and self._on_own_time() else None
        if left is None or left > 0:
            self._may_finish = self._seated()
            self.result.stop()
        self._enter(phase_of(left, mid_level=self._may_finish and self._mid_level()))

    def _children(self) -> list[Profile]:
        roster = self._store.roster
        return [roster.current, *(each for each in roster.players if each.id == self._friend_id)]

    def _seated(self) -> bool:
        between_turns = self._visit.phase in (VisitPhase.CHOOSING, VisitPhase.INVITING)
        return not (between_turns or self._admin_lock.needsPin)

    def _on_own_time(self) -> bool:
        """Work that a teacher has set is neither counted nor cut short."""
        return self._seated() and not (self._work.active and self._work.next >= 0)

    def _counting(self) -> bool:
        absent = self._hidden or self._activity.away or not self.presence.isActive()
        stopped = self._admin_lock.open or self._phase is TimePhase.GOODBYE
        return self._on_own_time() and not (absent or stopped)

    def _mid_level(self) -> bool:
        """Also while its stars are on show, and after a restart of the last level."""
        if (game := self._games.current) is None:
            return False
        return game.begun or (game.state.play is not None and self._phase in _OVERTIME)

    def _enter(self, phase: TimePhase) -> None:
        before = self._phase
        if phase is before:
            return
        if (
            phase is TimePhase.GOODBYE
            and self._friend_id
            and self.has_time(self._store.roster.current)
        ):
            self._friend_id = ""
            self._games.close()
            self.review()
            self.friendLeft.emit()
            return
        self._phase = phase
        self._keeper.settle(self._children() if self._counting() else [])
        if phase is TimePhase.GOODBYE:
            self._may_finish = False
            self.ended.emit()
        self.phaseChanged.emit()
        if phase is TimePhase.GOODBYE:
            self._games.close()
        elif before is TimePhase.GOODBYE and self._games.locked and self._seated():
            self._games.open_due()
        elif (game := self._games.current) and game.finished and game.paused:
            self._let_result_show()

    @Slot()
    def _note_input(self) -> None:
        was_there = self.presence.isActive()
        self.presence.start()
        if not was_there:
            self.review()

    @Slot()
    def _follow_game(self) -> None:
        if self._games.current is None:
            self._friend_id = ""
            self.review()

    @Slot()
    def _let_result_show(self) -> None:
        if self._phase in _OVERTIME and not self.result.isActive():
            self.result.start()

    @Slot()
    def _end_last_level(self) -> None:
        if self._phase in _OVERTIME:
            self._may_finish = False
            self.review()
