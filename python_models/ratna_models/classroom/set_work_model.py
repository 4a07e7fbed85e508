"""Choosing work for a class or some of its children, and what has been set."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.classroom.class_model import ClassModel
from ratna_models.classroom.register import Register
from ratna_models.play import level_index
from ratna_models.play.game_entry import GameEntry
from ratna_models.play.level_index import LevelTile
from ratna_models.play.levels import Thumbnail
from ratna_models.play.work_done import WORK_DONE
from ratna_models.profiles.assignment import STEP_LIMIT, Assignment
from ratna_models.profiles.profile import Profile
from ratna_models.qt.properties import expose, qml_property
from ratna_models.qt.record_list import RecordList
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Admin"
QML_IMPORT_MAJOR_VERSION = 1


class SetWork(NamedTuple):
    id: str
    steps: list[LevelTile]
    # Empty for the whole class.
    names: list[str]
    finished: int
    children: int


expose("Ratna.Game", Thumbnail, LevelTile)
expose(QML_IMPORT_NAME, SetWork)


@QmlElement
class SetWorkModel(QObject):
    trackChanged = Signal()
    choiceChanged = Signal()
    standingChanged = Signal()

    def __init__(
        self, store: AppStore, register: Register, shown: ClassModel, catalog: Sequence[GameEntry]
    ) -> None:
        super().__init__()
        self._store, self._register, self._shown, self._catalog = store, register, shown, catalog
        self._levels = RecordList[LevelTile](self)
        self._tracks: list[LevelTile] = []
        self._track = ""
        self._steps: list[str] = []
        self._standing: list[SetWork] = []

    @qml_property(constant=True)
    def stepLimit(self) -> int:
        return STEP_LIMIT

    @qml_property(notify=trackChanged)
    def tracks(self) -> list[LevelTile]:
        return self._tracks

    @qml_property(notify=trackChanged)
    def track(self) -> str:
        return self._track

    @qml_property(constant=True)
    def levels(self) -> RecordList[LevelTile]:
        """Those of the track, after each child's own next step."""
        return self._levels

    @qml_property(notify=choiceChanged)
    def chosen(self) -> list[LevelTile]:
        return self._tiles(self._steps)

    @qml_property(notify=standingChanged)
    def standing(self) -> list[SetWork]:
        return self._standing

    @Slot()
    def begin(self) -> None:
        """The strands come first, since they are what a class is mostly set."""
        hidden = self._store.policy.hidden_games
        places = level_index.places([each for each in self._catalog if each.id not in hidden])
        self._tracks = [each.tile() for each in sorted(places, key=lambda x: not x.track.name)]
        letters = [each.code for each in self._tracks]
        self.showTrack(self._track if self._track in letters else next(iter(letters), ""))
        self._choose([])
        self.refresh()

    @Slot(str)
    def showTrack(self, letter: str) -> None:
        self._track = letter
        self._levels.show([])
        if found := level_index.find(letter, self._catalog):
            place = found[0]
            self._levels.show([place.tile(), *map(place.tile, place.track.levels)])
        self.trackChanged.emit()

    @Slot(str, result=bool)
    def pick(self, step: str) -> bool:
        """A level is put in or taken out, and a next step is added. False if there is no room."""
        if step in self._steps and step != self._track:
            self.drop(self._steps.index(step))
        elif len(self._steps) < STEP_LIMIT:
            self._choose([*self._steps, step])
        else:
            return False
        return True

    @Slot(int)
    def drop(self, place: int) -> None:
        self._choose(self._steps[:place] + self._steps[place + 1 :])

    @Slot("QStringList")
    def set(self, child_ids: list[str]) -> None:
        """What is chosen. With no children it is for the whole class."""
        self._set(self._steps, child_ids)
        self._choose([])

    @Slot(str, "QStringList")
    def give(self, code: str, child_ids: list[str]) -> None:
        self._set([code], child_ids)

    @Slot(str)
    def end(self, assignment_id: str) -> None:
        self._register.end_work(self._shown.name, assignment_id)
        self.refresh()

    @Slot()
    def refresh(self) -> None:
        """A few children's work is listed until they have all done it."""
        store, found = self._store, dict[Assignment, list[tuple[Profile, bool]]]()
        for child in store.roster.members(self._shown.name):
            with store.folder.briefly():
                for work in store.roster.work_of(child):
                    done = store.progress(child.id).load(WORK_DONE).finished(work)
                    found.setdefault(work, []).append((child, done))
        listed = (
            SetWork(
                work.id,
                self._tiles(work.steps),
                [child.full_name for child, _ in found[work] if work.children],
                sum(done for _, done in found[work]),
                len(found[work]),
            )
            for work in sorted(found, key=lambda each: (bool(each.children), -each.set_at))
        )
        self._standing = [x for x in listed if not x.names or x.finished < x.children]
        self.standingChanged.emit()

    def _set(self, steps: Sequence[str], child_ids: list[str]) -> None:
        children = [self._store.roster[each] for each in child_ids]
        self._register.set_work(self._shown.name, steps, children)
        self.refresh()

    def _choose(self, steps: list[str]) -> None:
        self._steps = steps
        self.choiceChanged.emit()

    def _tiles(self, steps: Sequence[str]) -> list[LevelTile]:
        found = filter(None, (level_index.find(step, self._catalog) for step in steps))
        return [place.tile(level) for place, level in found]
