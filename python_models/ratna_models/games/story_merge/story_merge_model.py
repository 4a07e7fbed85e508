"""Story Merge as QML sees it."""

from dataclasses import replace
from datetime import date
from typing import Any

from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.core.section import Section
from ratna_models.games.story_merge.rules import garden, goals
from ratna_models.games.story_merge.rules import moves as rules
from ratna_models.games.story_merge.rules.garden import GRID, Day
from ratna_models.games.story_merge.state import MILESTONES, SECTION, State, Trophy
from ratna_models.play.game_model import GameModel, describe
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.turn import Turn
from ratna_models.qt.properties import qml_property
from ratna_models.storage.profile_store import ProfileStore

QML_IMPORT_NAME = "Ratna.StoryMerge"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class StoryMergeModel(GameModel):
    changed = Signal()
    merged = Signal(int, int, int, int, arguments=["source", "target", "level", "points"])
    swapped = Signal(int, int, arguments=["source", "target"])
    refused = Signal()
    secretFound = Signal(str, arguments=["trophy"])

    def __init__(self, store: ProfileStore, seed: int) -> None:
        super().__init__(store, seed)
        self._state = store.load(SECTION)
        if self._state.day is None or self._state.puzzle:
            self._state = rules.open_puzzle(self._state, None, self._seeds.draw())
        self._clock.set(self._day.active_ms)
        self._save()

    @qml_property(constant=True)
    def columns(self) -> int:
        return GRID.columns

    @qml_property(constant=True)
    def rows(self) -> int:
        return GRID.rows

    @qml_property(notify=changed)
    def puzzle(self) -> dict[str, Any]:
        goal = self._state.goal
        progress = {**goal._asdict(), "grown": goal.grown(self._day)} if goal else {}
        return describe(self._state.puzzle) | progress | {"met": self._state.goal_met}

    @qml_property(notify=changed)
    def tiles(self) -> list[int]:
        return list(self._day.tiles)

    @qml_property(notify=changed)
    def score(self) -> int:
        return self._day.score

    @qml_property(notify=changed)
    def bestScore(self) -> int:
        return self._state.best_score

    @qml_property(notify=changed)
    def combo(self) -> int:
        """That of the last merge. It lapses after `comboLeftMs`."""
        return self._day.combo

    @qml_property(notify=changed)
    def chapter(self) -> int:
        return self._day.chapter

    @qml_property(notify=changed)
    def hasPair(self) -> bool:
        return bool(garden.pairs(self._day))

    @qml_property(notify=changed)
    def canTakeBack(self) -> bool:
        return self._state.yesterday is not None and not self._state.puzzle

    @qml_property(notify=changed)
    def trophyCount(self) -> int:
        return len(self._state.trophies)

    @qml_property(notify=changed)
    def trophies(self) -> list[dict[str, Any]]:
        return [self._describe(trophy) for trophy in Trophy]

    @qml_property(notify=changed)
    def dialog(self) -> dict[str, Any]:
        """The next to show: a trophy, a `chapter`, or empty."""
        if not self._state.dialogs or self._state.puzzle:
            return {}
        first = self._state.dialogs[0]
        return self._describe(first) if isinstance(first, Trophy) else {"chapter": first}

    @Slot(result=int)
    def comboLeftMs(self) -> int:
        return self._day.combo_left_ms(self._clock.elapsed_ms, self._window_ms)

    @Slot(int, int)
    def move(self, source: int, target: int) -> None:
        before = self._day
        self._commit(
            rules.move(self._state, source, target, self._clock.elapsed_ms, self._window_ms)
        )
        if self._day.merges > before.merges:
            self.merged.emit(source, target, before.tiles[source], self.score - before.score)
        elif self._day.tiles != before.tiles:
            self.swapped.emit(source, target)
        else:
            self.refused.emit()

    @Slot(result="QVariantList")
    def askHint(self) -> list[int]:
        self._commit(rules.ask_hint(self._state))
        return garden.hint(self._day)

    @Slot()
    def newDay(self) -> None:
        self._change_day(rules.new_day(self._timed, self._seeds.draw()))

    @Slot()
    def takeBack(self) -> None:
        if self.canTakeBack:
            self._change_day(rules.take_back(self._state))

    @Slot()
    def dismissDialog(self) -> None:
        self._commit(rules.dismiss_dialog(self._state))

    @Slot()
    def openCampaign(self) -> None:
        self.open_puzzle(None)

    def open_puzzle(self, puzzle: Puzzle | None) -> None:
        generated = puzzle if puzzle and goals.MAKER.makes(puzzle) else None
        self._change_day(Turn(rules.open_puzzle(self._timed, generated, self._seeds.draw())))

    def open_daily(self, day: date) -> None:
        self.open_puzzle(goals.daily(day))

    @property
    def _window_ms(self) -> int:
        return garden.RELAXED_COMBO_MS if self._options.relaxed else garden.COMBO_MS

    @property
    def _day(self) -> Day:
        assert self._state.day
        return self._state.day

    def _describe(self, trophy: Trophy) -> dict[str, Any]:
        return {
            "id": trophy.value,
            "won": trophy in self._state.trophies,
            "points": MILESTONES.get(trophy, 0),
        }

    def _change_day(self, turn: Turn[State]) -> None:
        self._state = turn.state
        self._clock.set(self._day.active_ms)
        self._commit(turn)

    def _commit(self, turn: Turn[State]) -> None:
        new = turn.state.trophies[len(self._state.trophies) :]
        self._state = turn.state
        self._save(turn.ending)
        self.changed.emit()
        for trophy in new:
            if trophy not in MILESTONES:
                self.secretFound.emit(trophy.value)

    def _snapshot(self, active_ms: int) -> tuple[Section[State], State]:
        return SECTION, replace(self._state, day=replace(self._day, active_ms=active_ms))
