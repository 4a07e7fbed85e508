"""The games on offer, and the one that is open."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.play.feature import Feature
from ratna_models.play.game_entry import GameEntry
from ratna_models.play.game_model import GameModel
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.session import Session
from ratna_models.play.summary import Counted, Summary
from ratna_models.qt.properties import expose, qml_property
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Shell"
QML_IMPORT_MAJOR_VERSION = 1

AnyGame = GameModel[Any, Any]


class GameRow(NamedTuple):
    id: str
    title: str
    # Under qml/Games.
    folder: str


class GameProgress(NamedTuple):
    id: str
    summary: Summary


expose("Ratna.Game", Counted, Summary)
expose(QML_IMPORT_NAME, GameRow, GameProgress)


@QmlElement
class GamesModel(QObject):
    currentChanged = Signal()
    entriesChanged = Signal()
    # The player has gone home from a game.
    left = Signal()
    # The open game is about to start from nothing. Whatever is `put` now is saved with that.
    resetting = Signal()

    def __init__(
        self,
        store: AppStore,
        catalog: Sequence[GameEntry],
        features: Sequence[Feature[Any]],
        next_seed: Callable[[], int],
    ) -> None:
        super().__init__()
        self._store = store
        self._catalog = {entry.id: entry for entry in catalog}
        self._features, self._next_seed = features, next_seed
        self._current: AnyGame | None = None
        self._make_duo: Callable[[], AnyGame | None] | None = None
        self._current_id = self._due_id = ""
        self._due_puzzle: Puzzle | None = None
        self._locked = self._still_due = False
        self._hidden = store.policy.hidden_games
        store.progressReplaced.connect(self.reopen)
        store.rosterChanged.connect(self._follow_options)
        store.policyChanged.connect(self._follow_options)

    @qml_property(constant=True)
    def catalog(self) -> list[GameRow]:
        return [GameRow(entry.id, entry.title, entry.name) for entry in self._catalog.values()]

    @qml_property(notify=entriesChanged)
    def entries(self) -> list[GameRow]:
        """The games that show."""
        return [GameRow(entry.id, entry.title, entry.name) for entry in self.offered()]

    @qml_property(constant=True)
    def locked(self) -> bool:
        """To one game, with no way to the hub."""
        return self._locked

    @qml_property(notify=currentChanged)
    def summaries(self) -> list[GameProgress]:
        progress = self._store.progress()
        return [
            GameProgress(entry.id, entry.summarize(progress.load(entry.section)))
            for entry in self._catalog.values()
        ]

    @qml_property(notify=currentChanged)
    def current(self) -> AnyGame | None:
        return self._current

    @qml_property(notify=currentChanged)
    def currentId(self) -> str:
        return self._current_id

    @qml_property(notify=currentChanged)
    def currentFolder(self) -> str:
        return self._catalog[self._current_id].name if self._current_id else ""

    @qml_property(notify=currentChanged)
    def together(self) -> bool:
        """Whether two children are playing it. Then `current` is a `DuoModel`."""
        return self._make_duo is not None

    @Slot(str)
    def open(self, game_id: str) -> None:
        self.open_with(game_id, lambda _: None)

    @Slot()
    def leave(self) -> None:
        if not self._locked:
            self.close()
            self.left.emit()

    @Slot()
    def resetCurrent(self) -> None:
        """The open game starts from nothing. Its recorded results stay."""
        section = self._catalog[self._current_id].section
        self.resetting.emit()
        self._store.progress().save(section, section.kind())
        self.reopen()

    def offered(self) -> list[GameEntry]:
        if self._locked:
            return [self._catalog[self._due_id]]
        return [entry for entry in self._catalog.values() if entry.id not in self._hidden]

    def set_due(self, game_id: str, puzzle: Puzzle | None, *, locked: bool) -> None:
        """What opens at the start of each turn; or, if `locked`, whenever no game is open."""
        self._due_id, self._due_puzzle, self._locked = game_id, puzzle, locked
        self.renew_due()

    def renew_due(self) -> None:
        self._still_due = True

    def open_due(self) -> None:
        due, self._still_due, puzzle = self._still_due, self._locked, self._due_puzzle
        if due:
            self.open_with(self._due_id, lambda game: game.open_puzzle(puzzle) if puzzle else None)

    def open_with(self, game_id: str, prepare: Callable[[AnyGame], None]) -> None:
        """`prepare` gets the model before its page is shown."""
        if game_id and self._current is None:
            self._show(game_id, prepare)

    def open_duo(self, game_id: str, make: Callable[[], AnyGame | None]) -> None:
        """`make` is asked again whenever the saves are replaced. Its None leads to the hub."""
        if self._current is None:
            self._make_duo = make
            self._show(game_id)

    def close(self) -> None:
        if self._current is not None:
            try:
                self._current.leave()
            finally:
                self._show("")

    @Slot()
    def reopen(self) -> None:
        # No `leave` here: after a reset it would save the old progress over the new.
        self._show(self._current_id)

    @Slot()
    def _follow_options(self) -> None:
        if self._current is not None:
            self._current.set_options(self._store.play_options)
        if self._hidden != self._store.policy.hidden_games:
            self._hidden = self._store.policy.hidden_games
            self.entriesChanged.emit()
            if self._current_id in self._hidden:
                self.leave()

    def _show(self, game_id: str, prepare: Callable[[AnyGame], None] = lambda _: None) -> None:
        game = None
        if game_id:
            game = self._make_duo() if self._make_duo else self._make_model(self._catalog[game_id])
        if game is None:
            game_id, self._make_duo = "", None
        else:
            game.setParent(self)
            prepare(game)
            self._store.update(replace(self._store.roster.current, last_played=self._store.today()))
        previous, self._current, self._current_id = self._current, game, game_id
        self.currentChanged.emit()
        if previous is not None:
            previous.deleteLater()

    def _make_model(self, entry: GameEntry) -> AnyGame:
        seeds, progress = SeededRandom(self._next_seed()), self._store.progress()
        session = Session(entry.load_rules(), progress, seeds, time.monotonic, self._features)
        session.options = self._store.play_options
        game: AnyGame = entry.load_model_class()(session)
        return game
