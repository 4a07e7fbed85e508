"""Reads a key by its place on the keyboard, when the layout is of another script."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from ratna_models.input.text_focus import in_text_field

_ROWS = ("1234567890", "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")
_PC_CODES = (range(2, 12), range(16, 26), range(30, 39), range(44, 51))
_MAC_CODES = (
    (18, 19, 20, 21, 23, 22, 26, 28, 25, 29),
    (12, 13, 14, 15, 17, 16, 32, 34, 31, 35),
    (0, 1, 2, 3, 5, 4, 38, 40, 37),
    (6, 7, 8, 9, 11, 45, 46),
)
_MAC = sys.platform == "darwin"
# X11 and Wayland add this to the scan codes that Windows gives.
_OFFSET = 0 if sys.platform in ("win32", "darwin") else 8
_PLACES = {
    code + _OFFSET: Qt.Key(ord(letter))
    for letters, codes in zip(_ROWS, _MAC_CODES if _MAC else _PC_CODES, strict=True)
    for letter, code in zip(letters, codes, strict=True)
}
# From the end of the Latin alphabets to the keys that type nothing.
_OTHER_SCRIPTS = range(0x250, Qt.Key.Key_Escape)
_UNNAMED = (0, Qt.Key.Key_unknown)


def in_latin(event: QKeyEvent) -> QKeyEvent | None:
    """The same stroke on a US keyboard, or None if this one should stand."""
    if event.key() not in _OTHER_SCRIPTS and event.key() not in _UNNAMED:
        return None
    key = _PLACES.get(event.nativeVirtualKey() if _MAC else event.nativeScanCode())
    if key is None or in_text_field():
        return None
    return QKeyEvent(event.type(), key, event.modifiers())
