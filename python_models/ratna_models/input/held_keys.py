"""Makes a held key act once, unless it moves about or types."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from ratna_models.input.text_focus import in_text_field

_Key = Qt.Key
_MOVING = {
    *(_Key.Key_Left, _Key.Key_Right, _Key.Key_Up, _Key.Key_Down),
    *(_Key.Key_PageUp, _Key.Key_PageDown, _Key.Key_Tab, _Key.Key_Backtab),
}
_NEVER_TYPING = {_Key.Key_Return, _Key.Key_Enter, _Key.Key_Escape, _Key.Key_F1, _Key.Key_F11}


class HeldKeys:
    def __init__(self) -> None:
        self._last_release: tuple[int, int] | None = None

    def drops(self, event: QKeyEvent) -> bool:
        """Whether this is a repeat that nothing should see."""
        if not self._repeats(event) or event.key() in _MOVING:
            return False
        return event.key() in _NEVER_TYPING or not in_text_field()

    def _repeats(self, event: QKeyEvent) -> bool:
        """X11 repeats with a release and a press at one instant, and Qt doesn't flag them all."""
        stroke = event.nativeScanCode(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease:
            # A key that a program made up has no code, and may well come twice in a millisecond.
            self._last_release = stroke if event.nativeScanCode() else None
            return event.isAutoRepeat()
        return event.isAutoRepeat() or stroke == self._last_release
