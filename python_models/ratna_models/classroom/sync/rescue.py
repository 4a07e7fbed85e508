"""A backup of what a sync is about to erase. Whoever deleted it may never have seen all of it."""

import itertools
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

from ratna_models.classroom.backups import backup_file
from ratna_models.classroom.backups.backup_file import Record
from ratna_models.classroom.files import FileProblem, FileProblemError
from ratna_models.classroom.progress import ProgressFiles
from ratna_models.classroom.steps import Steps
from ratna_models.profiles.profile import Profile

FOLDER = "removed-by-sync"
KEPT_DAYS = 30


def keep(data: Path, children: Sequence[Profile], files: ProgressFiles, today: date) -> Steps[Path]:
    try:
        (data / FOLDER).mkdir(exist_ok=True)
    except OSError as error:
        raise FileProblemError(FileProblem.DISK_FULL) from error
    names = (data / FOLDER / f"{today}-{n}{backup_file.SUFFIX}" for n in itertools.count(1))
    path = next(each for each in names if not each.exists())
    records = (Record(each, files.portable(each)) for each in children)
    for _ in backup_file.write(path, records, files.sections):
        yield 0
    return path


def drop_old(data: Path, today: date) -> None:
    """A deleted child must not stay for ever."""
    for path in (data / FOLDER).glob(f"*{backup_file.SUFFIX}"):
        with suppress(OSError, ValueError):
            if abs(today - date.fromisoformat(path.name[:10])).days > KEPT_DAYS:
                path.unlink()
