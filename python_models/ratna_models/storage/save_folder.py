"""The data folder: it has one writer, and keeps trying to save whatever is still unsaved."""

import os
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile, QObject, QSysInfo, QTimer, Signal, Slot

from ratna_models.core.section import Section
from ratna_models.profiles.names import natural_order
from ratna_models.storage.save_file import SaveFile

_RETRY_MS = 2000
# So long after the last move, nobody is waiting for the window.
_REST_MS = 10_000
# On Windows a virus scanner holds each new file for a moment, and until then it can't be renamed.
_PAUSES_SECONDS = (0.01, 0.04, 0.2)


class SaveFolder(QObject):
    opened = Signal(SaveFile)
    flushed = Signal()

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        # Set when nothing at all may be written.
        self.frozen = False
        self._files: dict[str, SaveFile] = {}
        self._lock = QLockFile(str(path / "running.lock"))
        # A living holder is protected by the system's own file lock, so age need not prove death.
        self._lock.setStaleLockTime(1)
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self._flush_again)
        self.rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self.rest.timeout.connect(self._catch_up)

    @cached_property
    def identity(self) -> str:
        """Tells this folder from a copy of it, here or on another computer."""
        machine = bytes(QSysInfo.machineUniqueId().data()) + QSysInfo.machineHostName().encode()
        return f"{zlib.crc32(machine + os.fsencode(self.path.absolute())):08x}"

    @cached_property
    def _set_aside(self) -> dict[str, list[Path]]:
        """The damaged copies of each profile's files, the newest first."""
        copies = sorted(self.path.glob("profiles/*.damaged-*"), key=lambda p: natural_order(p.name))
        found: dict[str, list[Path]] = {}
        for copy in reversed(copies):
            found.setdefault(copy.stem, []).append(copy)
        return found

    @property
    def files(self) -> list[SaveFile]:
        return list(self._files.values())

    @property
    def unsaved(self) -> list[SaveFile]:
        return [file for file in self._files.values() if file.dirty]

    @property
    def in_use_elsewhere(self) -> bool:
        # In a read-only folder a dead copy's lock can't be removed, so it proves nothing.
        return (
            not self.claim()
            and self._lock.error() == QLockFile.LockError.LockFailedError
            and os.access(self.path, os.W_OK)
        )

    def claim(self) -> bool:
        """Becomes the folder's one writer, if that is possible now."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
        except OSError:
            return False
        return self._lock.isLocked() or self._lock.tryLock(0)

    def open(
        self, name: str, sections: list[Section[Any]], follows: SaveFile | None = None
    ) -> SaveFile:
        if name not in self._files:
            file = self._files[name] = SaveFile(self.path / name, sections, follows)
            for copy in () if file.frozen else self._set_aside.pop(file.path.name, ()):
                file.recover(copy, sections)
            if file.dirty:
                self._retry.start()
            self.opened.emit(file)
        return self._files[name]

    def opened_file(self, name: str) -> SaveFile | None:
        return self._files.get(name)

    @contextmanager
    def briefly(self) -> Iterator[None]:
        """Files first opened inside are let go afterwards, so that a whole school isn't held."""
        before = set(self._files)
        try:
            yield
        finally:
            for name in set(self._files) - before:
                if not ((file := self._files[name]).dirty or file.behind or file.fault):
                    del self._files[name]

    def flush_quickly(self) -> None:
        """For a move. It is as safe as `flush`, and seldom waits for the disk."""
        if not self.frozen and self.unsaved and self.claim():
            for file in self.unsaved:
                file.note()
            self.rest.start()
        self.flush()

    def flush(self) -> None:
        waiting = [file for file in self.unsaved if not file.frozen and not self.frozen]
        # Every file is tried: one player's trouble must not stop another's saves.
        claimed = bool(waiting) and self.claim()
        for file in waiting:
            file.refused = not (claimed and _flushes(file))
            file.stuck &= file.refused
        if any(file.refused for file in waiting) and not self._retry.isActive():
            self._retry.start()
        self.flushed.emit()

    def close(self) -> None:
        self._catch_up()
        self._retry.stop()
        self.rest.stop()
        self._lock.unlock()

    @Slot()
    def _catch_up(self) -> None:
        for file in self.files:
            file.dirty |= file.behind
        self.flush()

    @Slot()
    def _flush_again(self) -> None:
        # `flush` takes this back for each file that it writes.
        for file in self.unsaved:
            file.stuck = file.refused
        self.flush()


def _flushes(file: SaveFile) -> bool:
    # A disk that is known to refuse must not hold up every move.
    for pause in (0, *(() if file.refused else _PAUSES_SECONDS)):
        time.sleep(pause)
        with suppress(OSError):
            file.flush()
            return True
    return False
