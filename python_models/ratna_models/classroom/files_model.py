"""Finding the folder and the names for a teacher's files."""

import itertools
import os
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, QUrl, Slot
from PySide6.QtQml import QmlElement

from ratna_models.classroom.files import FileProblem, FileProblemError
from ratna_models.profiles.names import tidy
from ratna_models.qt.properties import expose, number_of
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Admin"
QML_IMPORT_MAJOR_VERSION = 1

expose(QML_IMPORT_NAME, FileProblem)


def attempt(work: Callable[[], object]) -> int:
    """For a slot that gives a `FileProblem`."""
    try:
        work()
    except FileProblemError as error:
        return number_of(error.problem)
    except MemoryError:
        return number_of(FileProblem.OUT_OF_MEMORY)
    return number_of(FileProblem.NONE)


@QmlElement
class FilesModel(QObject):
    def __init__(self, store: AppStore) -> None:
        super().__init__()
        self._store = store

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

    @Slot("QStringList", result="QVariantList")
    def filesInFolder(self, suffixes: list[str]) -> list[QUrl]:
        found = sorted(self._folder.glob("*.*")) if self.isFolder(str(self._folder)) else []
        return [QUrl.fromLocalFile(x) for x in found if x.suffix.lower()[1:] in suffixes]

    @Slot(QUrl)
    def remember(self, file: QUrl) -> None:
        """The next file dialog opens in its folder."""
        folder = str(Path(file.toLocalFile()).parent)
        self._store.save_settings(replace(self._store.settings, last_folder=folder))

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
        last = self._store.settings.last_folder
        if not self._store.kiosk and self.isFolder(last):
            return Path(last)
        return Path(self._store.policy.export_folder or usual)
