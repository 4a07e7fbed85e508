"""The folder on the stick. Each computer writes one file there, and never touches another's."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import ijson
import msgspec
from PySide6.QtCore import QStorageInfo

from ratna_models.classroom.backups import backup_file
from ratna_models.classroom.backups.backup_file import MALFORMED, Record
from ratna_models.classroom.files import FileProblem, FileProblemError
from ratna_models.core.checks import require
from ratna_models.core.section import Section
from ratna_models.profiles.profile import Profile
from ratna_models.profiles.roster import Roster
from ratna_models.profiles.school_class import SchoolClass
from ratna_models.storage import ini_format
from ratna_models.storage.ini_format import NewerError
from ratna_models.storage.sightings import Sighting, Sightings

FOLDER = "ratna-mela-sync"
_MOUNTED_UNDER = ("/media/", "/run/media/", "/Volumes/")
_DRIVE_REMOVABLE = 2


@dataclass(frozen=True)
class School:
    """What a stick's file holds besides a backup's players."""

    writer: Sighting
    sightings: Sightings
    profiles: tuple[Profile, ...] = ()
    classes: tuple[SchoolClass, ...] = ()
    deleted: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        require(len({each.id for each in self.profiles}) == len(self.profiles), "nobody twice")

    @property
    def roster(self) -> Roster:
        return Roster(classes=self.classes, deleted=self.deleted).put(*self.profiles)


_SCHOOL = Section("school", School)


def removable_drives() -> list[Path]:
    volumes = (each for each in QStorageInfo.mountedVolumes() if each.isReady())
    return [Path(each.rootPath()) for each in volumes if _is_removable(each.rootPath())]


def find(drives: Sequence[Path], last_used: str) -> Path | None:
    """A drive that has been synced with, the last such place, or else the only drive there is."""
    places = [*drives, *([Path(last_used)] if last_used else [])]
    used = (each for each in places if os.path.isdir(each / FOLDER))  # noqa: PTH112
    return next(used, drives[0] if len(drives) == 1 else None)


def folder_in(place: Path) -> Path:
    # Unlike Path's, this raises nothing for a place that may not be read.
    if not os.path.isdir(place):  # noqa: PTH112
        raise FileProblemError(FileProblem.NO_STICK)
    return place if place.name == FOLDER else place / FOLDER


def file_of(folder: Path, computer: str) -> Path:
    return folder / f"{computer}{backup_file.SUFFIX}"


def files_in(folder: Path) -> list[Path]:
    """macOS leaves a hidden twin beside each file that it writes to a stick."""
    try:
        return sorted(folder.glob(f"[!.]*{backup_file.SUFFIX}"))
    except OSError as error:
        raise FileProblemError(FileProblem.UNREADABLE) from error


def read_school(path: Path) -> School:
    """It stands before the players, so this is quick."""
    try:
        with path.open("rb") as file:
            stored, checksum = next(ijson.items(file, _SCHOOL.key))
        require(checksum == backup_file.checksum_of([stored]), "no damage")
        school = ini_format.decode(_SCHOOL, stored)
        # Or this computer would take in what the next one refuses in its file.
        for profile in school.profiles:
            backup_file.require_fit(profile)
        for each in school.classes:
            backup_file.require_tidy(each.name)
    except StopIteration as error:
        raise FileProblemError(FileProblem.FOREIGN) from error
    except OSError as error:
        raise FileProblemError(FileProblem.UNREADABLE) from error
    except NewerError as error:
        raise FileProblemError(FileProblem.NEWER) from error
    except (TypeError, *MALFORMED) as error:
        raise FileProblemError(FileProblem.DAMAGED) from error
    return school


def write(
    path: Path, school: School, records: Iterable[Record], sections: Sequence[Section[Any]]
) -> Iterator[int]:
    try:
        path.parent.mkdir(exist_ok=True)
    except OSError as error:
        raise FileProblemError(FileProblem.DISK_FULL) from error
    stored = msgspec.json.decode(ini_format.encode(_SCHOOL, school))
    head = [stored, backup_file.checksum_of([stored])]
    return backup_file.write(path, records, sections, school=head)


def _is_removable(root: str) -> bool:
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.kernel32.GetDriveTypeW(str(Path(root))) == _DRIVE_REMOVABLE)
    return root.startswith(_MOUNTED_UNDER) and not QStorageInfo(root).isReadOnly()
