"""What goes wrong with a teacher's files, and writing one so that a failure loses nothing."""

import errno
import os
from contextlib import suppress
from enum import StrEnum
from pathlib import Path


class Trouble(StrEnum):
    MISSING = "missing"
    UNREADABLE = "unreadable"
    UNWRITABLE = "unwritable"
    DISK_FULL = "disk-full"
    OVERSIZED = "oversized"
    FOREIGN = "foreign"
    DAMAGED = "damaged"
    NEWER = "newer"
    NOBODY = "nobody"
    TOO_MANY = "too-many"
    SAVES_BLOCKED = "saves-blocked"


class TroubleError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble)
        self.trouble = trouble


def write(path: Path, content: bytes) -> None:
    """An older file of that name stays until the new one is whole on the disk or stick."""
    partial = path.parent / f".ratna-mela-{os.getpid()}.part"
    try:
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except (OSError, ValueError) as error:
        with suppress(OSError, ValueError):
            partial.unlink()
        full = isinstance(error, OSError) and error.errno == errno.ENOSPC
        raise TroubleError(Trouble.DISK_FULL if full else Trouble.UNWRITABLE) from error
