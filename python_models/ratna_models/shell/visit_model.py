"""Hands a shared computer from one child to the next: a kiosk's visitors, or a class."""

from enum import Enum, auto

from PySide6.QtCore import QObject, QTimer, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.profiles.profile import GUEST
from ratna_models.profiles.settings_model import SettingsModel
from ratna_models.qt.properties import expose, qml_property
from ratna_models.shell.admin_lock_model import AdminLockModel
from ratna_models.shell.games_model import GamesModel
from ratna_models.shell.turn_timer import TurnTimer
from ratna_models.shell.work_model import WorkModel
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Shell"
QML_IMPORT_MAJOR_VERSION = 1

WARNING_SECONDS = 20


class VisitPhase(Enum):
    PLAYING = auto()
    WARNING = auto()
    INVITING = auto()
    CHOOSING = auto()


expose(QML_IMPORT_NAME, VisitPhase)


@QmlElement
class VisitModel(QObject):
    changed = Signal()
    # Whatever the last child left open must go.
    ended = Signal()

    def __init__(
        self,
        store: AppStore,
        games: GamesModel,
        admin_lock: AdminLockModel,
        settings: SettingsModel,
        work: WorkModel,
        idle_seconds: int | None,
    ) -> None:
        super().__init__()
        self._store, self._games, self._admin_lock = store, games, admin_lock
        self._settings, self._work = settings, work
        self._turn_passed = False
        self.turn = TurnTimer(store, games, work)
        self.turn.over.connect(self._pass_turn)
        self._idle_seconds = idle_seconds
        self._phase = VisitPhase.PLAYING
        self._seconds_left = 0
        self.idle_timer = QTimer(self, singleShot=True)
        self.idle_timer.timeout.connect(self._fall_idle)
        self.countdown = QTimer(self, interval=1000)
        self.countdown.timeout.connect(self._count_down)
        admin_lock.openChanged.connect(self._review)
        store.policyChanged.connect(self._follow_policy)

    @qml_property(constant=True)
    def kiosk(self) -> bool:
        return self._store.kiosk

    @qml_property(notify=changed)
    def phase(self) -> VisitPhase:
        return self._phase

    @qml_property(notify=changed)
    def secondsLeft(self) -> int:
        return self._seconds_left

    @qml_property(notify=changed)
    def asksWho(self) -> bool:
        """Whether there is a class, whose children must say who they are."""
        return self._store.shows_profiles and bool(self._store.roster.groups)

    @qml_property(notify=changed)
    def turnPassed(self) -> bool:
        """Whether it asks because the last child's lessons or minutes are up."""
        return self._turn_passed

    def begin(self, player_is_known: bool) -> None:
        if self.asksWho and not player_is_known:
            self._enter(VisitPhase.CHOOSING)
        else:
            self._begin_turn()

    @Slot()
    def noteInput(self) -> None:
        self.idle_timer.start(1000 * (self._idle_seconds or self._store.policy.idle_seconds))

    @Slot()
    def resume(self) -> None:
        """Someone is there: the countdown stops, or the slideshow ends."""
        if self._phase is VisitPhase.WARNING:
            self._enter(VisitPhase.PLAYING)
        elif self._phase is VisitPhase.INVITING:
            self.begin(player_is_known=False)

    @Slot()
    def askWho(self) -> None:
        self._games.close()
        self._enter(VisitPhase.CHOOSING)

    @Slot(str)
    def choose(self, profile_id: str) -> None:
        self._store.switch(profile_id)
        self._begin_turn()

    @Slot()
    def chooseGuest(self) -> None:
        self.choose(GUEST)

    def end(self) -> None:
        self._games.close()
        if self.kiosk:
            self._store.seat_new_guest()
        self._enter(VisitPhase.INVITING if self.kiosk else VisitPhase.CHOOSING)
        self.ended.emit()

    def _begin_turn(self) -> None:
        self.turn.start()
        if not self._admin_lock.needsPin:
            self._work.begin()
        self._enter(VisitPhase.PLAYING)

    def _enter(self, phase: VisitPhase, *, turn_passed: bool = False) -> None:
        self._phase, self._turn_passed = phase, turn_passed
        self.countdown.stop()
        self.noteInput()
        if phase is VisitPhase.CHOOSING:
            self._settings.await_player()
        else:
            self._settings.welcome_player()
        if phase in (VisitPhase.CHOOSING, VisitPhase.INVITING):
            self.turn.stop()
            self._work.stop()
            self._games.renew_due()
        elif phase is VisitPhase.PLAYING and not (self._admin_lock.needsPin or self._work.active):
            self._games.open_due()
        self.changed.emit()

    @Slot()
    def _review(self) -> None:
        """A grown-up hands the computer back, perhaps with a first class or without the last."""
        player = self._store.roster.current
        if self._admin_lock.open:
            self._settings.await_player()
            return
        if not self._store.shows_profiles and player.id != GUEST:
            self._store.switch(GUEST)
        if self.asksWho and (self._phase is VisitPhase.CHOOSING or not player.group):
            self.askWho()
        else:
            self._begin_turn()

    @Slot()
    def _pass_turn(self) -> None:
        if self.asksWho and not self._admin_lock.open:
            self._games.close()
            self._enter(VisitPhase.CHOOSING, turn_passed=True)
            self.ended.emit()

    @Slot()
    def _follow_policy(self) -> None:
        self.noteInput()
        if self._phase is VisitPhase.PLAYING and not self._admin_lock.open:
            self._enter(self._phase)

    @Slot()
    def _fall_idle(self) -> None:
        if self._admin_lock.open or self._admin_lock.needsPin or not (self.kiosk or self.asksWho):
            return
        if self._phase is VisitPhase.PLAYING:
            self._seconds_left = WARNING_SECONDS
            self._enter(VisitPhase.WARNING)
            self.countdown.start()
        elif self._phase is VisitPhase.CHOOSING and self.kiosk:
            self.end()

    @Slot()
    def _count_down(self) -> None:
        self._seconds_left -= 1
        if self._seconds_left:
            self.changed.emit()
        else:
            self.end()
