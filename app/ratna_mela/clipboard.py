"""Keeps what one person copied, above all a class list, from the next."""

from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QClipboard, QGuiApplication

from ratna_models.shell.admin_lock_model import AdminLockModel
from ratna_models.shell.visit_model import VisitModel


class ClipboardGuard(QObject):
    """A kiosk clears whatever is there. Elsewhere, only a list that was pasted goes."""

    def __init__(self, admin_lock: AdminLockModel, visit: VisitModel) -> None:
        super().__init__(admin_lock)
        self._admin_lock, self._kiosk = admin_lock, visit.kiosk
        self._lists: set[str] = set()
        self._clipboard = QGuiApplication.clipboard()
        self._modes = [QClipboard.Mode.Clipboard]
        if self._clipboard.supportsSelection():
            self._modes.append(QClipboard.Mode.Selection)
        admin_lock.openChanged.connect(self._follow_lock)
        visit.ended.connect(self._clear)

    @Slot(str)
    def note_list(self, names: str) -> None:
        self._lists.add(_words(names))

    @Slot()
    def _follow_lock(self) -> None:
        if not self._admin_lock.open:
            self._clear()

    @Slot()
    def _clear(self) -> None:
        for mode in self._modes:
            if self._kiosk or (self._lists and _words(self._clipboard.text(mode)) in self._lists):
                # Not `clear`: a desktop's clipboard manager refills a clipboard that has no owner.
                self._clipboard.setText("", mode)
        self._lists.clear()


def _words(text: str) -> str:
    """Pasting changes the line ends."""
    return " ".join(text.split())
