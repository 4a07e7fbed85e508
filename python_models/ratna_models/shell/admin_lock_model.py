"""The lock on the admin menu."""

import os
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.profiles import pin
from ratna_models.profiles.names import roll_key
from ratna_models.profiles.pin import Pin
from ratna_models.qt.properties import qml_property
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Shell"
QML_IMPORT_MAJOR_VERSION = 1

_LOCK_AFTER_MS = 120_000


def store_pin(store: AppStore, typed: str) -> bool:
    """False if what was typed is no PIN."""
    if digits := pin.digits(typed):
        store.save_policy(replace(store.policy, pin=Pin.of(digits, os.urandom(16))))
    return digits is not None


@QmlElement
class AdminLockModel(QObject):
    changed = Signal()
    openChanged = Signal()

    def __init__(self, store: AppStore, make_admin_model: Callable[[], QObject]) -> None:
        super().__init__()
        self._store = store
        self._make_admin_model = make_admin_model
        self._admin_model: QObject | None = None
        self._open = False
        self._factors = _factors()
        self._wait = 0
        self.wait_timer = QTimer(self, interval=1000)
        self.wait_timer.timeout.connect(self._count_down)
        self.idle_timer = QTimer(self, singleShot=True, interval=_LOCK_AFTER_MS)
        self.idle_timer.timeout.connect(self.lock)
        self._begin_wait()
        store.policyChanged.connect(self.changed)

    @qml_property(constant=True)
    def shortestPin(self) -> int:
        return pin.SHORTEST

    @qml_property(constant=True)
    def longestPin(self) -> int:
        return pin.LONGEST

    @qml_property(notify=openChanged)
    def open(self) -> bool:
        return self._open

    @qml_property(notify=openChanged)
    def adminModel(self) -> QObject | None:
        """None while locked. To name `AdminModel` here would load the classroom at every start."""
        if self._open and not self._admin_model:
            self._admin_model = self._make_admin_model()
            self._admin_model.setParent(self)
        return self._admin_model if self._open else None

    @qml_property(notify=changed)
    def hasPin(self) -> bool:
        return self._store.policy.pin is not None

    @qml_property(notify=changed)
    def needsPin(self) -> bool:
        """A kiosk does nothing until it has one."""
        return self._store.kiosk and not self.hasPin

    @qml_property(notify=changed)
    def pinLost(self) -> bool:
        """There was one, so only `ratna-mela set-pin` may set another."""
        return self._store.pin_lost

    @qml_property(notify=changed)
    def sum(self) -> str:
        return "{} × {}".format(*self._factors)

    @qml_property(notify=changed)
    def waitSeconds(self) -> int:
        return self._wait

    @Slot(str, result=bool)
    def unlock(self, typed: str) -> bool:
        """Takes the PIN, or where there is none the answer to the sum."""
        if self._wait or self.needsPin or self.pinLost:
            return False
        if stored := self._store.policy.pin:
            right = stored.accepts(typed)
            counted = replace(stored, wrong_tries=0 if right else stored.wrong_tries + 1)
            self._store.save_policy(replace(self._store.policy, pin=counted))
            self._begin_wait()
        else:
            right = roll_key(typed) == str(self._factors[0] * self._factors[1])
            self._factors = _factors()
        self.changed.emit()
        self._set_open(right)
        return right

    @Slot()
    def lock(self) -> None:
        self._set_open(False)

    @Slot(str, result=bool)
    def isPin(self, typed: str) -> bool:
        return pin.digits(typed) is not None

    @Slot(str, result=bool)
    def setPin(self, typed: str) -> bool:
        allowed = self._open or (self.needsPin and not self.pinLost)
        return allowed and store_pin(self._store, typed)

    @Slot()
    def removePin(self) -> None:
        if self._open and not self._store.kiosk:
            self._store.save_policy(replace(self._store.policy, pin=None))

    @Slot()
    def keepOpen(self) -> None:
        if self._open:
            self.idle_timer.start()

    def _set_open(self, now_open: bool) -> None:
        if now_open != self._open:
            self._open = now_open
            self.keepOpen()
            self.openChanged.emit()

    def _begin_wait(self) -> None:
        stored = self._store.policy.pin
        self._wait = stored.wait_seconds if stored else 0
        if self._wait:
            self.wait_timer.start()

    @Slot()
    def _count_down(self) -> None:
        self._wait -= 1
        if not self._wait:
            self.wait_timer.stop()
        self.changed.emit()


def _factors() -> tuple[int, int]:
    first, second = os.urandom(2)
    return 23 + first % 7, 6 + second % 4
