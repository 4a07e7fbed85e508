"""Plays the real window with real input events, finding things as a screen reader does."""

import re
import sys
import time
from collections.abc import Callable, Iterator
from functools import cache
from typing import TypeVar

from PySide6.QtCore import (
    QCoreApplication,
    QEvent,
    QEventLoop,
    QMetaObject,
    QPoint,
    QPointF,
    QRectF,
    Qt,
    QTimer,
)
from PySide6.QtGui import QAccessible, QInputMethodEvent, QKeySequence, QPointingDevice
from PySide6.QtQuick import QQuickItem
from PySide6.QtTest import QSignalSpy, QTest

from ratna_mela.application import Application

T = TypeVar("T")
Name = str | re.Pattern[str]

_PATIENCE_SECONDS = 20
_LEFT = Qt.MouseButton.LeftButton
_PLAIN = Qt.KeyboardModifier.NoModifier


@cache
def touch_screen() -> QPointingDevice:
    return QTest.createTouchDevice()


def spin(milliseconds: int = 2) -> None:
    """Runs the event loop. Unlike QTest.qWait, this lets the render thread run Python."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait_until(condition: Callable[[], T | None], failure: Callable[[], str] | None = None) -> T:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(failure() if failure else "the condition never held")
        spin()
    return result


def name_of(item: QQuickItem) -> str:
    interface = QAccessible.queryAccessibleInterface(item)
    name = interface.text(QAccessible.Text.Name) if interface else ""
    # An item marked `Accessible.ignored` keeps its name, but its parent doesn't list it.
    return name if name and interface.parent().indexOfChild(interface) >= 0 else ""


def words_of(item: QQuickItem) -> str:
    """What it shows. An EmojiLabel's `text` is markup."""
    return item.property("words" if item.property("illustrated") else "text") or ""


def area_of(item: QQuickItem) -> QRectF:
    return item.mapRectToScene(QRectF(0, 0, item.width(), item.height()))


def descendants(item: QQuickItem, *, hidden_too: bool = False) -> Iterator[QQuickItem]:
    """The visible ones. `findChildren` would miss a Repeater's delegates."""
    waiting = item.childItems()[::-1]
    while waiting:
        child = waiting.pop()
        if hidden_too or (child.isVisible() and child.opacity() > 0):
            yield child
            waiting += child.childItems()[::-1]


def ancestors(item: QQuickItem) -> Iterator[QQuickItem]:
    while item := item.parentItem():
        yield item


def _holds_unseen_dialog(item: QQuickItem) -> bool:
    """A dialog fades in from nothing, and a frame can come before the fade's first step."""
    return item.inherits("QQuickOverlay") and any(
        each.inherits("QQuickPopupItem") and each.isVisible() and each.opacity() == 0
        for each in item.childItems()
    )


class Robot:
    def __init__(self, app: Application) -> None:
        self.app = app
        self.window = window = app.window
        QAccessible.setActive(True)
        wait_until(window.isExposed)
        window.requestActivate()
        wait_until(window.isActive)
        self.settle()

    def items(self) -> list[QQuickItem]:
        """What a player can reach: the top dialog if there is one, else the whole window."""
        everything = list(descendants(self.window.contentItem()))
        dialogs = [item for item in everything if item.inherits("QQuickPopupItem")]
        return list(descendants(dialogs[-1])) if dialogs else everything

    def names(self) -> list[str]:
        return [name for item in self.items() if (name := name_of(item))]

    def find_all(self, name: Name) -> list[QQuickItem]:
        pattern = re.compile(re.escape(name)) if isinstance(name, str) else name
        return [item for item in self.items() if pattern.fullmatch(name_of(item))]

    def sees(self, name: Name) -> bool:
        return bool(self.find_all(name))

    def find(self, name: Name) -> QQuickItem:
        """Waits for it. A control comes before a label with the same words."""
        found = wait_until(lambda: self.find_all(name), lambda: f"no {name!r} in {self.names()}")
        return min(found, key=lambda item: item.inherits("QQuickText"))

    def wait_gone(self, name: Name) -> None:
        wait_until(lambda: not self.sees(name), lambda: f"{name!r} stayed")

    def focused(self) -> str:
        item = self.window.activeFocusItem()
        return name_of(item) if item else ""

    def settle(self) -> None:
        """Waits for the layout and any report, and skips a new screen's moment of no input."""
        # The robot is quicker than any finger, yet each of its taps is meant.
        self.app.activity.input_filter.double_taps.forget()
        while True:
            # A dialog opens by a timer of a millisecond, which on Windows can take sixteen.
            spin(20 if sys.platform == "win32" else 3)
            self.next_frame()
            shown = list(descendants(self.window.contentItem()))
            guards = [each for each in shown if each.objectName() == "tapGuard"]
            working = any(each.objectName() == "working" for each in shown)
            if not guards and not working and not any(map(_holds_unseen_dialog, shown)):
                return
            for guard in guards:
                QMetaObject.invokeMethod(guard, "lower")

    def next_frame(self) -> None:
        frames = QSignalSpy(self.window.afterAnimating)
        self.window.update()
        wait_until(frames.count)

    def point(self, target: Name | QQuickItem) -> QPoint:
        """The middle of it, after scrolling it into view with the wheel."""
        item = target if isinstance(target, QQuickItem) else self.find(target)
        self.settle()
        for view in ancestors(item):
            if view.inherits("QQuickFlickable"):
                self._scroll_to(item, view)
        return area_of(item).center().toPoint()

    def click(self, target: Name | QQuickItem) -> None:
        QTest.mouseClick(self.window, _LEFT, _PLAIN, self.point(target))
        self.settle()

    def tap(self, target: Name | QQuickItem) -> None:
        point = self.point(target)
        self.touch(press={0: point})
        self.touch(release={0: point})
        self.settle()

    def slow_double_click(self, target: Name) -> None:
        """The second half outlasts any tap guard. A touch would carry the real clock's time."""
        point = self.point(target)
        for _ in range(2):
            QTest.mouseClick(self.window, _LEFT, _PLAIN, point, delay=150)
            self.next_frame()
            for guard in self.items():
                if guard.objectName() == "tapGuard":
                    QMetaObject.invokeMethod(guard, "lower")

    def drag(self, source: Name | QQuickItem, target: QPoint, *, by_touch: bool = False) -> None:
        begin = self.point(source)
        path = [begin + (target - begin) * (step / 4) for step in range(1, 5)]
        if by_touch:
            self.touch(press={0: begin})
            for point in path:
                self.touch(move={0: point})
                # Qt merges the moves of one frame, and a view begins to scroll only at the second.
                self.next_frame()
            self.touch(release={0: target})
        else:
            QTest.mousePress(self.window, _LEFT, _PLAIN, begin)
            for point in path:
                QTest.mouseMove(self.window, point)
            QTest.mouseRelease(self.window, _LEFT, _PLAIN, target)
        self.settle()

    def touch(self, **phases: dict[int, QPoint]) -> None:
        """One touch event: `press`, `move`, `stationary` or `release`, each by finger."""
        event = QTest.touchEvent(self.window, touch_screen(), False)
        for phase, fingers in phases.items():
            for finger, point in fingers.items():
                if phase == "stationary":
                    event.stationary(finger)
                else:
                    getattr(event, phase)(finger, point, self.window)
        event.commit()

    def keys(self, *keys: str) -> None:
        """Keys by name: "Tab", "Shift+Tab", "Return"."""
        for key in keys:
            QTest.keySequence(self.window, QKeySequence(key))
            self.settle()

    def tab_to(self, name: Name) -> None:
        for _ in range(60):
            if self.window.activeFocusItem() in self.find_all(name):
                return
            self.keys("Tab")
        raise AssertionError(f"Tab never reaches {name!r}")

    def fill(self, field: Name, text: str) -> None:
        """Types through the input method, as a Hindi keyboard does."""
        self.click(field)
        self.keys("Ctrl+A", "Del")
        event = QInputMethodEvent()
        event.setCommitString(text)
        QCoreApplication.sendEvent(self.window.focusObject(), event)

    def resize(self, width: int, height: int) -> None:
        self.window.resize(width, height)
        content = self.window.contentItem()
        wait_until(lambda: (content.width(), content.height()) == (width, height))
        self.settle()
        self.next_frame()

    def _scroll_to(self, item: QQuickItem, view: QQuickItem) -> None:
        def in_view() -> bool:
            if view.property("moving"):
                return False
            area, middle = area_of(view), area_of(item).center()
            if area.top() + 4 <= middle.y() <= area.bottom() - 4:
                return True
            notches = QPoint(0, 240 if middle.y() < area.center().y() else -240)
            QTest.wheelEvent(self.window, QPointF(area.left() + 2, area.center().y()), notches)
            return False

        wait_until(in_view, lambda: f"can't scroll to {name_of(item)!r}")
