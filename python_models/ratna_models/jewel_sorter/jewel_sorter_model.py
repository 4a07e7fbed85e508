"""Jewel Sorter as QML sees it."""

import math
from dataclasses import asdict, replace
from typing import Any

from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.core.section import Section
from ratna_models.core.turn import Turn
from ratna_models.game_model import GameModel
from ratna_models.jewel_sorter import layout, rules
from ratna_models.jewel_sorter.levels import LEVELS, Level
from ratna_models.jewel_sorter.state import SECTION, Attempt, Drop, State
from ratna_models.qt_property import Property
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
        self._state = store.load(SECTION)
        self._clock.set(self._state.active_ms)

    @Property("QVariantList", constant=True)
    def levels(self) -> list[dict[str, Any]]:
        return [_describe(level) for level in LEVELS]

    @Property("QVariantMap", notify=levelChanged)
    def level(self) -> dict[str, Any]:
        return _describe(self._level)

    @Property("QVariantList", notify=levelChanged)
    def jewels(self) -> list[dict[str, Any]]:
        return [asdict(jewel) for jewel in layout.jewels(self._level)]

    @Property(bool, notify=changed)
    def underWay(self) -> bool:
        return self._state.attempt is not None

    @Property(int, notify=changed)
    def unlocked(self) -> int:
        return self._state.unlocked

    @Property("QVariantList", notify=changed)
    def bestStars(self) -> list[int]:
        return list(self._state.stars)

    @Property("QVariantMap", notify=changed)
    def standing(self) -> dict[str, Any]:
        now = rules.standing(self._attempt)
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
        self._begin(rules.start(self._state, level))

    @Slot()
    def putAway(self) -> None:
        self._begin(rules.put_away(self._state))

    @Slot(int, int, bool, result=bool)
    def drop(self, jewel: int, box: int, glowed: bool) -> bool:
        """Whether the jewel is now in its box."""
        self._state, ending = rules.drop(self._state, Drop(jewel, box, glowed))
        self._save(ending)
        self.changed.emit()
        return jewel in rules.standing(self._attempt).placed

    @property
    def _attempt(self) -> Attempt:
        return self._state.attempt or Attempt(self._state.unlocked)

    @property
    def _level(self) -> Level:
        return LEVELS[self._attempt.level - 1]

    def _begin(self, turn: Turn[State]) -> None:
        if turn.state is not self._state:
            self._state = turn.state
            self._save(turn.ending, restart_clock=True)
            self.levelChanged.emit()
            self.changed.emit()

    def _snapshot(self, active_ms: int) -> tuple[Section[State], State]:
        return SECTION, replace(self._state, active_ms=active_ms)


def _describe(level: Level) -> dict[str, Any]:
    fields = ("number", "rule", "theme", "variant", "challenge", "seconds")
    return {field: getattr(level, field) for field in fields} | {
        "clues": list(level.clues),
        "count": level.jewel_count,
    }
