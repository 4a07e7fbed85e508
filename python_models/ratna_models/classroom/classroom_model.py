"""Deleting a class, and finding the folder and the names for reports and backups."""

import itertools
import os
import re
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, QUrl, Slot
from PySide6.QtQml import QmlElement

from ratna_models.classroom.backups import backup_file
from ratna_models.classroom.files import FileProblem
from ratna_models.profiles.names import tidy
from ratna_models.qt.properties import expose
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Admin"
QML_IMPORT_MAJOR_VERSION = 1

expose(QML_IMPORT_NAME, FileProblem)


@QmlElement
class ClassroomModel(QObject):
    def __init__(self, store: AppStore) -> None:
        super().__init__()
        self._store = store

    @Slot(str)
    def deleteClass(self, group: str) -> None:
        self._store.delete(*(profile.id for profile in self._store.roster.members(group)))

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
        return str(Path(file.toLocalFile()))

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
