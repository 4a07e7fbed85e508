"""EVA as QML sees it."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import Any

from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QmlElement

import ratna_models.games.eva.board_view.solids_model  # noqa: F401  (registers a QML singleton)
from ratna_models.core.section import Section
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.board_view.playback_model import PlaybackModel
from ratna_models.games.eva.rules import attempt as rules
from ratna_models.games.eva.rules import board, boosters, bots
from ratna_models.games.eva.rules import moves as journey
from ratna_models.games.eva.rules.boosters import Booster
from ratna_models.games.eva.rules.expeditions import EXPEDITION, ZEN, ZEN_BLOOM, daily, scout
from ratna_models.games.eva.rules.levels import CHAPTER_LENGTH, LEVEL, LEVELS, Level
from ratna_models.games.eva.seed_search_model import SeedSearch
from ratna_models.games.eva.state import SECTION, State
from ratna_models.play import shelf
from ratna_models.play.game_model import GameModel, describe
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.stars import open_levels
from ratna_models.qt.properties import qml_property
from ratna_models.storage.profile_store import ProfileStore

QML_IMPORT_NAME = "Ratna.Eva"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class EvaModel(GameModel):
    """Score and goals keep pace with the playback, and the outcome waits for its end."""

    changed = Signal()
    tallyChanged = Signal()
    settled = Signal()

    def __init__(self, store: ProfileStore, seed: int) -> None:
        super().__init__(store, seed)
        self._state = store.load(SECTION)
        if self._state.attempt is None or self._state.puzzle:
            self._state = journey.open_puzzle(self._state, None, self._seeds.draw())
        self._scout = SeedSearch(self)
        self._scout.found.connect(self.open_puzzle)
        self._clock.set(self._state.active_ms)
        self._save()
        self._playback = PlaybackModel(self._attempt.board, self._attempt.tally, self)
        self._playback.tallyChanged.connect(self.tallyChanged)
        self._playback.busyChanged.connect(self._follow_playback)

    @qml_property(constant=True)
    def playback(self) -> PlaybackModel:
        return self._playback

    @qml_property(constant=True)
    def levelCount(self) -> int:
        return len(LEVELS)

    @qml_property(constant=True)
    def chapterLength(self) -> int:
        return CHAPTER_LENGTH

    @qml_property(constant=True)
    def extraMoves(self) -> int:
        return boosters.EXTRA_MOVES

    @qml_property(notify=changed)
    def level(self) -> int:
        return self._state.level

    @qml_property(notify=changed)
    def openLevels(self) -> list[int]:
        return open_levels(self._state.stars, len(LEVELS), self._options.all_levels_open)

    @qml_property(notify=changed)
    def puzzle(self) -> dict[str, Any]:
        puzzle = self._state.puzzle
        return describe(puzzle) | {
            "zen": not self._level.goals,
            "difficulty": puzzle.setting if puzzle else 0,
            "won": self._state.expeditions_won,
        }

    @qml_property(notify=changed)
    def scouting(self) -> bool:
        return self._scout.searching

    @qml_property(notify=tallyChanged)
    def blooms(self) -> int:
        return self.score // ZEN_BLOOM

    @qml_property(notify=changed)
    def bestStars(self) -> list[int]:
        return list(self._state.stars)

    @qml_property(notify=changed)
    def surges(self) -> bool:
        return self._level.luck > 0

    @qml_property(notify=changed)
    def movesLeft(self) -> int:
        return self._attempt.moves_left

    @qml_property(notify=changed)
    def stars(self) -> int:
        return self._level.stars(self._attempt.moves_used)

    @qml_property(notify=changed)
    def stock(self) -> list[int]:
        return list(self._state.stock)

    @qml_property(notify=changed)
    def returned(self) -> list[int]:
        return [booster.value for booster in self._state.returned]

    @qml_property(notify=changed)
    def dialogueDismissed(self) -> bool:
        return self._state.dialogue_dismissed

    @qml_property(notify=tallyChanged)
    def score(self) -> int:
        return self._playback.tally.score

    @qml_property(notify=tallyChanged)
    def progress(self) -> float:
        if not self._level.goals:
            return self.score % ZEN_BLOOM / ZEN_BLOOM
        return self._level.progress(self._playback.tally)

    @qml_property(notify=tallyChanged)
    def goals(self) -> list[dict[str, Any]]:
        tally = self._playback.tally
        return [
            {
                "aim": goal.aim.value,
                "kind": goal.kind,
                "have": goal.reached(tally),
                "target": goal.target,
            }
            for goal in self._level.goals
        ]

    @qml_property(notify=settled)
    def kinds(self) -> list[int]:
        return list(self._attempt.board.kinds)

    @qml_property(notify=settled)
    def specials(self) -> list[int]:
        return [special.value for special in self._attempt.board.specials]

    @qml_property(notify=settled)
    def outcome(self) -> str:
        if self._playback.busy or self.scouting or not rules.over(self._level, self._attempt):
            return ""
        return "won" if rules.won(self._level, self._attempt) else "lost"

    @Slot(result="QVariantList")
    def suggestion(self) -> list[int]:
        return list(bots.greedy_bot(self._level, self._attempt, SeededRandom(0)))

    @Slot(int, int, result=bool)
    def adjacent(self, first: int, second: int) -> bool:
        return board.GRID.adjacent(first, second)

    @Slot(int, int, result="QVariantList")
    def reach(self, booster: int, cell: int) -> list[int]:
        return boosters.reach(Booster(booster), self._attempt.board, cell)

    @Slot(int, int)
    def swap(self, first: int, second: int) -> None:
        if not (self._playback.busy or self.scouting):
            self._commit(journey.swap(self._state, first, second))

    @Slot(int, int)
    def boost(self, booster: int, cell: int) -> None:
        if not self._playback.busy:
            self._commit(journey.boost(self._state, Booster(booster), cell))

    @Slot(int)
    def start(self, level: int) -> None:
        self._deal(
            journey.start(self._timed, level, self._seeds.draw(), self._options.all_levels_open)
        )

    @Slot()
    def restart(self) -> None:
        self._deal(journey.restart(self._state, self._seeds.draw()))

    @Slot()
    def openCampaign(self) -> None:
        self.open_puzzle(None)

    @Slot()
    def openZen(self) -> None:
        if self._level.goals:
            left = shelf.latest(self._state.shelf, ZEN.kind)
            self.open_puzzle(left or ZEN.puzzle(0, self._seeds.draw()))

    @Slot(int)
    def openExpedition(self, difficulty: int) -> None:
        """The one that was left half way, or else a new one."""
        if self.outcome == "lost" and self._state.puzzle:
            self.restart()
        shelved = journey.open_puzzle(self._state, None, 0).shelf
        if left := shelf.latest(shelved, EXPEDITION.kind, difficulty):
            self.open_puzzle(left)
        else:
            self._send_scout(scout(difficulty, self._seeds))

    @Slot(object)
    def open_puzzle(self, puzzle: Puzzle | None) -> None:
        level = puzzle.setting + 1 if puzzle and LEVEL.makes(puzzle) else 0
        state = journey.open_puzzle(self._timed, None if level else puzzle, self._seeds.draw())
        self._deal(journey.Turn(state))
        if level and level != state.level:
            self._deal(journey.start(state, level, self._seeds.draw(), all_open=True))

    def open_daily(self, day: date) -> None:
        self._send_scout(daily(day))

    @Slot()
    def dismissDialogue(self) -> None:
        self._commit(journey.Turn(replace(self._state, dialogue_dismissed=True)))

    @property
    def _level(self) -> Level:
        return self._state.rules

    @property
    def _attempt(self) -> rules.Attempt:
        assert self._state.attempt
        return self._state.attempt

    def _deal(self, turn: journey.Turn) -> None:
        """Shows another attempt."""
        self._scout.cancel()
        self._state = turn.state
        if turn.ending:
            self._save(turn.ending, restart_clock=True)
        else:
            self._clock.set(turn.state.active_ms)
            self._save()
        self._playback.deal(self._attempt.board, self._attempt.tally)
        self.changed.emit()
        self.settled.emit()

    def _send_scout(self, search: Iterator[Puzzle | None]) -> None:
        self._scout.begin(search)
        self.changed.emit()
        self.settled.emit()

    def _options_changed(self) -> None:
        self.changed.emit()

    def _commit(self, turn: journey.Turn) -> None:
        self._state = turn.state
        self._save(turn.ending)
        self.changed.emit()
        if turn.steps:
            self._playback.play(turn.steps)
        else:
            self._follow_playback()

    def _snapshot(self, active_ms: int) -> tuple[Section[State], State]:
        return SECTION, replace(self._state, active_ms=active_ms)

    @Slot()
    def _follow_playback(self) -> None:
        if not self._playback.busy:
            self.settled.emit()
