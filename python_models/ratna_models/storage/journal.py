"""The latest changes of a save file. Adding one doesn't wait for the disk, as a whole write does.

A change has reached the system when `add` returns, so no kill can lose it. Another thread then
waits for the disk, against a power cut.
"""

import os
import threading
import zlib
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import msgspec

_ROOM_BYTES = 1_000_000


class Journal:
    def __init__(self, save_path: Path) -> None:
        self._path = save_path.with_name(save_path.name + ".journal")
        self._size = 0
        self._syncs: list[threading.Thread] = []

    @property
    def has_room(self) -> bool:
        return self._size < _ROOM_BYTES

    def read(self, base: str) -> dict[str, str] | None:
        """The changes to the file that has this checksum, or None if there is no journal."""
        try:
            lines = self._path.read_bytes().splitlines()
        except (FileNotFoundError, NotADirectoryError):
            return None
        changes: dict[str, str] = {}
        # A line that was cut or garbled ends it, since the later ones build on that.
        with suppress(msgspec.MsgspecError, ValueError):
            for line in lines:
                check, _, body = line.partition(b" ")
                meant_for, texts = msgspec.json.decode(body, type=tuple[str, dict[str, str]])
                if (check, meant_for) != (_check(body), base):
                    break
                changes |= texts
        return changes

    def add(self, base: str, changes: dict[str, str]) -> None:
        body = msgspec.json.encode((base, changes))
        with self._path.open("ab") as file:
            self._size += file.write(b"%s %s\n" % (_check(body), body))
            file.flush()
            sync = threading.Thread(target=_sync, args=(os.fdopen(os.dup(file.fileno()), "ab"),))
        self._syncs = [*filter(threading.Thread.is_alive, self._syncs), sync]
        sync.start()

    def clear(self) -> None:
        # Windows can't remove a file that is open.
        for sync in self._syncs:
            sync.join()
        self._path.unlink(missing_ok=True)
        self._size = 0


def _check(body: bytes) -> bytes:
    return b"%08x" % zlib.crc32(body)


def _sync(file: BinaryIO) -> None:
    # The whole write that follows will meet the same trouble, and tell of it.
    with suppress(OSError), file:
        os.fsync(file.fileno())
