"""All that the shell knows of a game: it opens, pauses and leaves it, and asks for a summary."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.core.clock import PlayClock
from ratna_models.core.section import Section
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.play.puzzle import CodeError, CodeProblem, Puzzle, PuzzleKind
from ratna_models.play.results import AttemptResult
from ratna_models.play.summary import Summary
from ratna_models.profiles.policy import PlayOptions
from ratna_models.qt.properties import qml_property
from ratna_models.storage.profile_store import ProfileStore

QML_IMPORT_NAME = "Ratna.Game"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class GameModel(QObject):
    """A game is open from its construction until `leave`, and starts paused."""

    pausedChanged = Signal()

    def __init__(self, store: ProfileStore, seed: int) -> None:
        super().__init__()
        self._store = store
        self._options = PlayOptions()
        self._seeds = SeededRandom(seed)
        self._clock = PlayClock(time.monotonic)

    @qml_property(notify=pausedChanged)
    def paused(self) -> bool:
        return not self._clock.running

    @Slot(bool)
    def setPaused(self, paused: bool) -> None:
        if paused:
            self.leave()
        else:
            self._clock.start()
        self.pausedChanged.emit()

    def leave(self) -> None:
        if self._clock.running:
            self._clock.stop()
            self._save()
        self._store.file_results()

    def set_options(self, terms: PlayOptions) -> None:
        if terms != self._options:
            self._options = terms
            self._options_changed()

    def open_puzzle(self, puzzle: Puzzle | None) -> None:
        """Begins or resumes a puzzle of one of the game's makers, or for None its campaign."""
        raise NotImplementedError

    def open_daily(self, day: date) -> None:
        raise NotImplementedError

    @property
    def _timed(self) -> Any:
        """The state, with the time now on the clock."""
        return self._snapshot(self._clock.elapsed_ms)[1]

    def _options_changed(self) -> None:
        """Tells QML of whatever depends on them."""

    def _save(self, ending: AttemptResult | None = None, *, restart_clock: bool = False) -> None:
        """Writes the state, with the result of the attempt that `ending` closes."""
        played_ms = self._clock.elapsed_ms
        if restart_clock:
            self._clock.set(0)
        section, state = self._snapshot(self._clock.elapsed_ms)
        if ending and ending.active_ms is None:
            ending = replace(ending, active_ms=played_ms)
        self._store.save(section, state, ending)

    def _snapshot(self, active_ms: int) -> tuple[Section[Any], Any]:
        """The game's section, and its state with this much time on the attempt."""
        raise NotImplementedError


def describe(puzzle: Puzzle | None) -> dict[str, Any]:
    """A puzzle for QML. The campaign has an empty code."""
    return {"code": puzzle.code if puzzle else "", "daily": bool(puzzle and puzzle.day)}


@dataclass(frozen=True)
class GameEntry:
    title: str
    section: Section[Any]
    summarize: Callable[[Any], Summary]
    makers: tuple[PuzzleKind, ...]
    # Under qml/. It holds `<folder>Card.qml` and `<folder>Page.qml`.
    qml_folder: str
    # "module:Class", imported when the game is first opened.
    model: str
    # Whether it has a puzzle in Today's Mela.
    daily: bool = True

    @property
    def id(self) -> str:
        return self.section.key


def game_of(puzzle: Puzzle, catalog: Iterable[GameEntry]) -> str:
    for entry in catalog:
        if any(maker.makes(puzzle) for maker in entry.makers):
            return entry.id
    raise CodeError(CodeProblem.UNKNOWN)
