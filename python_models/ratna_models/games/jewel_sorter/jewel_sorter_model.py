"""Jewel Sorter as QML sees it."""

import math
from dataclasses import asdict, replace
from datetime import date
from typing import Any

from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.core.section import Section
from ratna_models.games.jewel_sorter.rules import explorer, practice
from ratna_models.games.jewel_sorter.rules import moves as rules
from ratna_models.games.jewel_sorter.rules.attempt import Attempt, Drop, standing
from ratna_models.games.jewel_sorter.rules.levels import LEVELS, Level
from ratna_models.games.jewel_sorter.state import SECTION, State
from ratna_models.play import shelf
from ratna_models.play.game_model import GameModel, describe
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.stars import next_level, open_levels
from ratna_models.play.turn import Turn
from ratna_models.qt.properties import qml_property
from ratna_models.storage.profile_store import ProfileStore

QML_IMPORT_NAME = "Ratna.JewelSorter"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class JewelSorterModel(GameModel):
    """With no attempt under way, the properties describe the next level, untouched."""

    changed = Signal()
    levelChanged = Signal()

    def __init__(self, store: ProfileStore, seed: int) -> None:
        super().__init__(store, seed)
        self._state = rules.open_puzzle(store.load(SECTION), None)
        self._clock.set(self._state.active_ms)

    @qml_property(constant=True)
    def levels(self) -> list[dict[str, Any]]:
        return [_describe(level) for level in LEVELS]

    @qml_property(notify=levelChanged)
    def level(self) -> dict[str, Any]:
        lesson = self._attempt.lesson
        boxes = [list(box) for box in lesson.boxes]
        return _describe(lesson.level) | {"rules": list(lesson.rules), "boxes": boxes}

    @qml_property(notify=levelChanged)
    def puzzle(self) -> dict[str, Any]:
        return describe(self._state.puzzle)

    @qml_property(notify=changed)
    def timed(self) -> bool:
        return self._level.seconds > 0 and not self._options.relaxed

    @qml_property(notify=changed)
    def explored(self) -> int:
        return self._state.explored

    @qml_property(notify=levelChanged)
    def jewels(self) -> list[dict[str, Any]]:
        # Each says so itself, because the view sees a new level before its jewels.
        mixed = {"mixed": self._level.number == 0}
        return [asdict(jewel) | mixed for jewel in self._attempt.lesson.jewels]

    @qml_property(notify=changed)
    def underWay(self) -> bool:
        return self._state.attempt is not None

    @qml_property(notify=changed)
    def openLevels(self) -> list[int]:
        """With the one under way, which a code may have opened."""
        opened = open_levels(self._state.stars, len(LEVELS), self._options.all_levels_open)
        return [*opened, self._attempt.level]

    @qml_property(notify=changed)
    def bestStars(self) -> list[int]:
        return list(self._state.stars)

    @qml_property(notify=changed)
    def standing(self) -> dict[str, Any]:
        now = standing(self._attempt)
        fields = ("placed", "score", "streak", "mistakes", "stars", "finished")
        return {field: getattr(now, field) for field in fields}

    @Slot(result=int)
    def secondsLeft(self) -> int:
        return max(0, math.ceil(self._level.seconds - self._clock.elapsed_ms / 1000))

    @Slot(int, str, result=bool)
    def glows(self, jewel: int, setting: str) -> bool:
        return rules.glows(self._attempt, jewel, setting)

    @Slot(int)
    def start(self, level: int) -> None:
        self._begin(rules.start(self._timed, level, self._options.all_levels_open))

    @Slot(result="QVariantList")
    def shakyRules(self) -> list[str]:
        return [LEVELS[number - 1].rule for number in practice.shaky(self._store.history)]

    @Slot(str)
    def explore(self, kind: str) -> None:
        """ "pair", "secret" or "practice": the one that was left half way, or else a new one."""
        maker = {"pair": explorer.PAIR, "secret": explorer.SECRET}.get(kind, explorer.PRACTICE)
        setting = 0
        if maker is explorer.PRACTICE:
            setting = practice.choose(self._store.history, self._state.stars, self._seeds) - 1
        left = shelf.latest(rules.open_puzzle(self._state, None).shelf, maker.kind)
        self.open_puzzle(left or maker.puzzle(setting, self._seeds.draw()))

    @Slot()
    def openCampaign(self) -> None:
        self.open_puzzle(None)

    def open_puzzle(self, puzzle: Puzzle | None) -> None:
        if puzzle and explorer.LESSON.makes(puzzle):
            self._begin(rules.start(self._timed, puzzle.setting + 1, all_open=True))
        else:
            self._begin(Turn(rules.open_puzzle(self._timed, puzzle)))

    def open_daily(self, day: date) -> None:
        self.open_puzzle(explorer.daily(day))

    @Slot()
    def putAway(self) -> None:
        self._begin(rules.put_away(self._timed))

    @Slot(int, int, bool, result=bool)
    def drop(self, jewel: int, box: int, glowed: bool) -> bool:
        """Whether the jewel is now in its box."""
        self._state, ending = rules.drop(self._state, Drop(jewel, box, glowed))
        self._save(ending)
        self.changed.emit()
        return jewel in standing(self._attempt).placed

    @property
    def _attempt(self) -> Attempt:
        return self._state.attempt or Attempt(next_level(self._state.stars, len(LEVELS)))

    @property
    def _level(self) -> Level:
        return self._attempt.lesson.level

    def _begin(self, turn: Turn[State]) -> None:
        self._state = turn.state
        self._clock.set(turn.state.active_ms)
        self._save(turn.ending)
        self.levelChanged.emit()
        self.changed.emit()

    def _options_changed(self) -> None:
        self.changed.emit()

    def _snapshot(self, active_ms: int) -> tuple[Section[State], State]:
        return SECTION, replace(self._state, active_ms=active_ms)


def _describe(level: Level) -> dict[str, Any]:
    fields = ("number", "rule", "theme", "variant", "challenge", "seconds")
    return {field: getattr(level, field) for field in fields} | {
        "clues": list(level.clues),
        "count": level.jewel_count,
        "generated": bool(level.seed),
        "code": "" if level.seed else explorer.LESSON.puzzle(level.number - 1, 0).code,
    }
