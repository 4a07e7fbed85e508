"""The games on offer, and the one that is open."""

import pkgutil
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from datetime import date
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.game_model import GameEntry, GameModel
from ratna_models.qt_property import Property
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class GamesModel(QObject):
    currentChanged = Signal()

    def __init__(
        self, store: AppStore, catalog: Sequence[GameEntry], next_seed: Callable[[], int]
    ) -> None:
        super().__init__()
        self._store = store
        self._catalog = {entry.id: entry for entry in catalog}
        self._next_seed = next_seed
        self._current: GameModel | None = None
        self._current_id = ""
        store.progressReplaced.connect(self._reopen)

    @Property("QVariantList", constant=True)
    def entries(self) -> list[dict[str, str]]:
        return [{"id": each.id, "folder": each.qml_folder} for each in self._catalog.values()]

    @Property("QVariantMap", notify=currentChanged)
    def summaries(self) -> dict[str, dict[str, Any]]:
        progress = self._store.progress()
        return {
            entry.id: asdict(entry.summarize(progress.load(entry.section)))
            for entry in self._catalog.values()
        }

    @Property(QObject, notify=currentChanged)
    def current(self) -> GameModel | None:
        return self._current

    @Property(str, notify=currentChanged)
    def currentId(self) -> str:
        return self._current_id

    @Property(str, notify=currentChanged)
    def currentFolder(self) -> str:
        return self._catalog[self._current_id].qml_folder if self._current_id else ""

    @Slot(str)
    def open(self, game_id: str) -> None:
        if self._current is None:
            self._show(game_id)

    @Slot()
    def leave(self) -> None:
        if self._current is not None:
            self._current.leave()
            self._show("")

    @Slot()
    def resetCurrent(self) -> None:
        """The open game starts from nothing. Its recorded results stay."""
        section = self._catalog[self._current_id].section
        self._store.progress().save(section, section.kind())
        self._reopen()

    @Slot()
    def _reopen(self) -> None:
        # No `leave` here: after a reset it would save the old progress over the new.
        self._show(self._current_id)

    def _show(self, game_id: str) -> None:
        previous, self._current, self._current_id = self._current, None, game_id
        if game_id:
            model = pkgutil.resolve_name(self._catalog[game_id].model)
            self._current = model(self._store.progress(), self._next_seed())
            self._current.setParent(self)
            self._store.update(replace(self._store.roster.current, last_played=date.today()))
        self.currentChanged.emit()
        if previous is not None:
            previous.deleteLater()
