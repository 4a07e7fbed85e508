"""The classroom's work as QML sees it. A slot that can fail gives a `FileProblem`."""

import itertools
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QStandardPaths, QUrl, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.classroom import class_list
from ratna_models.classroom.backups import backup_file
from ratna_models.classroom.class_list import Entry
from ratna_models.classroom.files import FileProblem, FileProblemError
from ratna_models.classroom.reports.writer import ReportWriter
from ratna_models.profiles.names import NAME_LIMIT, name_key, tidy
from ratna_models.profiles.roster import AVATARS, PROFILE_LIMIT, Preferences, Profile
from ratna_models.qt.properties import expose, number_of
from ratna_models.storage.app_store import AppStore
from ratna_models.storage.ids import new_id

QML_IMPORT_NAME = "Ratna.Admin"
QML_IMPORT_MAJOR_VERSION = 1

expose(QML_IMPORT_NAME, FileProblem)

_HARMLESS = ("", "same-roll")


@QmlElement
class ClassroomModel(QObject):
    listEdited = Signal(str)

    def __init__(self, store: AppStore, reports: ReportWriter) -> None:
        super().__init__()
        self._store, self._reports = store, reports

    @Slot(str, bool, result="QVariantList")
    def readList(self, text: str, numbers_are_rolls: bool) -> list[dict[str, Any]]:
        entries = [
            Entry(name, roll or (number if numbers_are_rolls else ""), number)
            for name, roll, number in class_list.read(text)
        ]
        problems = class_list.problems(entries, self._store.roster)
        return [
            {**entry._asdict(), "problem": problem, "addable": problem in _HARMLESS}
            for entry, problem in zip(entries, problems, strict=True)
        ]

    @Slot(str, result=bool)
    def isClassName(self, name: str) -> bool:
        return bool(name_key(name)) and len(tidy(name)) <= NAME_LIMIT

    @Slot(str, "QVariantList", result=str)
    def addClass(self, name: str, rows: list[dict[str, Any]]) -> str:
        """Takes rows of `readList`. A class that is already here is added to."""
        roster = self._store.roster
        if not self.isClassName(name):
            return "class-name"
        if len(roster.players) + len(rows) > PROFILE_LIMIT:
            return "too-many"
        group = next((g for g in roster.groups if name_key(g) == name_key(name)), tidy(name))
        preferences = Preferences(roster.current.preferences.language)
        avatars = itertools.islice(itertools.cycle(AVATARS), len(roster.members(group)), None)
        self._store.update(
            *(
                Profile(new_id(), row["name"], row["roll"], avatar, preferences, group=group)
                for row, avatar in zip(rows, avatars, strict=False)
            )
        )
        return ""

    @Slot(str)
    def deleteClass(self, group: str) -> None:
        self._store.delete(*(profile.id for profile in self._store.roster.members(group)))

    @Slot(str, result="QVariantMap")
    def report(self, group: str) -> dict[str, Any]:
        return self._reports.of(group)

    @Slot(str, QUrl, result=int)
    def saveReport(self, group: str, file: QUrl) -> int:
        return _attempt(lambda: self._reports.write([group], _path(file)))

    @Slot(str, QUrl, result=int)
    def saveChildReport(self, profile_id: str, file: QUrl) -> int:
        profile = self._store.roster[profile_id]
        return _attempt(lambda: self._reports.write_child(profile, _path(file)))

    @Slot(str, str, result=QUrl)
    def suggestFile(self, subject: str, suffix: str) -> QUrl:
        """A name that is free, that any system takes, and that differs between computers."""
        safe = re.sub(r'[\s<>:"/\\|?*.%]+', "-", tidy(subject)).strip("-")
        parts = (
            "ratna-mela",
            safe,
            self._store.today().isoformat(),
            self._store.folder.identity[:4],
        )
        stem = "-".join(filter(None, parts))
        names = (f"{stem}{f'-{n}' if n > 1 else ''}.{suffix}" for n in itertools.count(1))
        free = next(name for name in names if not os.path.lexists(self._folder / name))
        return QUrl.fromLocalFile(self._folder / free)

    @Slot(result="QVariantList")
    def backupsInFolder(self) -> list[QUrl]:
        found = (
            sorted(self._folder.glob(f"*{backup_file.SUFFIX}"))
            if self.isFolder(str(self._folder))
            else []
        )
        return [QUrl.fromLocalFile(path) for path in found]

    @Slot(QUrl, result=str)
    def pathOf(self, file: QUrl) -> str:
        return str(_path(file))

    @Slot(str, result=bool)
    def isFolder(self, typed: str) -> bool:
        # These, unlike Path's, raise nothing for a name that can't exist.
        return os.path.isabs(typed) and os.path.isdir(typed)  # noqa: PTH112, PTH117

    @property
    def _folder(self) -> Path:
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        usual = documents if self.isFolder(documents) else Path.home()
        return Path(self._store.policy.export_folder or usual)


def _path(file: QUrl) -> Path:
    return Path(file.toLocalFile())


def _attempt(work: Callable[[], object]) -> int:
    try:
        work()
    except FileProblemError as error:
        return number_of(error.problem)
    except MemoryError:
        return number_of(FileProblem.OUT_OF_MEMORY)
    return number_of(FileProblem.NONE)
