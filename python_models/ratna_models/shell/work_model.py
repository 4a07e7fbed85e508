"""The set work, as the child who has signed in meets it."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.play import level_index
from ratna_models.play.game_entry import GameEntry
from ratna_models.play.level_index import LevelTile
from ratna_models.play.levels import Thumbnail
from ratna_models.play.puzzle import read_code
from ratna_models.play.work_done import WORK_DONE
from ratna_models.qt.properties import expose, qml_property
from ratna_models.shell.games_model import GamesModel
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Shell"
QML_IMPORT_MAJOR_VERSION = 1


class WorkStep(NamedTuple):
    tile: LevelTile
    done: bool


expose("Ratna.Game", Thumbnail, LevelTile)
expose(QML_IMPORT_NAME, WorkStep)


@QmlElement
class WorkModel(QObject):
    changed = Signal()

    def __init__(self, store: AppStore, games: GamesModel, catalog: Sequence[GameEntry]) -> None:
        super().__init__()
        self._store, self._games, self._catalog = store, games, catalog
        self._steps: list[WorkStep] = []
        self._active = False
        # The child's own work that was done on an earlier turn, and no longer shows.
        self._past: set[str] = set()

    @qml_property(notify=changed)
    def active(self) -> bool:
        """While it is, the work's page stands in place of the hub."""
        return self._active

    @qml_property(notify=changed)
    def steps(self) -> list[WorkStep]:
        return self._steps

    @qml_property(notify=changed)
    def next(self) -> int:
        """The first step that is still to do, or -1."""
        return next((place for place, step in enumerate(self._steps) if not step.done), -1)

    @qml_property(notify=changed)
    def freePlay(self) -> bool:
        theirs = self._store.roster.current_class
        return theirs is None or theirs.free_play

    @Slot(int)
    def play(self, step: int) -> None:
        """A step that waits on how the others go can't be played before them."""
        if not self._steps[step].tile.number:
            step = self.next
        code = self._steps[step].tile.code
        found = level_index.find(code, self._catalog)
        assert found
        self._games.close()
        self._games.open_with(found[0].game.id, lambda game: game.open_puzzle(read_code(code)))

    @Slot()
    def goToFair(self) -> None:
        if self.next < 0 and self.freePlay:
            self.stop()
            self._games.open_due()

    def begin(self) -> None:
        """Puts the child in their work, if they have any."""
        roster, done = self._store.roster, self._store.progress().load(WORK_DONE)
        own = (each for each in roster.work_of(roster.current) if each.children)
        self._past = {each.id for each in own if done.finished(each)}
        self.refresh()
        self._active = bool(self._steps) and (self.next >= 0 or not self.freePlay)
        self.changed.emit()
        if self._active:
            self.go_on()

    def stop(self) -> None:
        self._active, self._steps = False, []
        self.changed.emit()

    def go_on(self) -> None:
        """To the next step, or after the last to the work's page."""
        self.refresh()
        if self.next >= 0:
            self.play(self.next)
        else:
            self._games.close()

    @Slot()
    def refresh(self) -> None:
        roster = self._store.roster
        assignments = [] if self._games.locked else roster.work_of(roster.current)
        done = self._store.progress().load(WORK_DONE)
        shown = [each for each in assignments if each.id not in self._past]
        saves, self._steps = self._store.progress(), []
        for work in shown:
            for step, won in zip(work.steps, done.codes(work), strict=True):
                if found := level_index.find(won or step, self._catalog):
                    place, level = found
                    if level is None and self.next < 0:
                        state = saves.load(place.game.section)
                        level = place.rules.next_step(state, place.track, saves.today)
                    self._steps.append(WorkStep(place.tile(level), bool(won)))
        self.changed.emit()
