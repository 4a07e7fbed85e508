"""What goes wrong with a teacher's files, and writing one so that a failure loses nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile


class FileProblem(StrEnum):
    NONE = ""
    MISSING = "missing"
    UNREADABLE = "unreadable"
    UNWRITABLE = "unwritable"
    DISK_FULL = "disk-full"
    IN_USE = "in-use"
    OVERSIZED = "oversized"
    FOREIGN = "foreign"
    DAMAGED = "damaged"
    NEWER = "newer"
    NOBODY = "nobody"
    TOO_MANY = "too-many"
    SAVES_BLOCKED = "saves-blocked"
    OUT_OF_MEMORY = "out-of-memory"
    INTERRUPTED = "interrupted"
    NO_MERGE = "no-merge"
    NO_STICK = "no-stick"
    STICK_PULLED = "stick-pulled"


class FileProblemError(Exception):
    def __init__(self, problem: FileProblem) -> None:
        super().__init__(problem)
        self.problem = problem


@contextmanager
def replacing(path: Path) -> Iterator[QSaveFile]:
    """An older file of that name stays until the new one is whole on the disk or stick."""
    file = QSaveFile(str(path))
    if not file.open(QIODevice.OpenModeFlag.WriteOnly):
        full = file.error() == QSaveFile.FileError.ResourceError
        raise FileProblemError(FileProblem.DISK_FULL if full else FileProblem.UNWRITABLE)
    try:
        yield file
    except BaseException:
        file.cancelWriting()
        raise
    finally:
        committed = file.commit()
    if not committed:
        # Windows won't replace a file that a spreadsheet has open.
        held = file.error() == QSaveFile.FileError.RenameError
        raise FileProblemError(FileProblem.IN_USE if held else FileProblem.DISK_FULL)


def write(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        append(file, content)


def append(file: QSaveFile, content: bytes) -> None:
    # QSaveFile itself takes a short write for a success.
    if file.write(content) != len(content):
        raise FileProblemError(FileProblem.DISK_FULL)
