"""EVA as QML sees it."""

from collections.abc import Iterator
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QmlElement

import ratna_models.games.eva.board_view.solids_model  # noqa: F401  (registers a QML singleton)
from ratna_models.games.eva.advice_model import AdviceModel
from ratna_models.games.eva.board_view.playback_model import PlaybackModel
from ratna_models.games.eva.content import CAMPAIGN, CHAPTERS, Chapter
from ratna_models.games.eva.rules import boosters, expeditions, moves
from ratna_models.games.eva.rules.board import Kind, Special
from ratna_models.games.eva.rules.boosters import Booster
from ratna_models.games.eva.rules.expeditions import EXPEDITION, ZEN, ZEN_BLOOM
from ratna_models.games.eva.rules.game import objective_of
from ratna_models.games.eva.rules.objective import Aim, Objective, obstacles
from ratna_models.games.eva.scenery import Scenery, scenery_of
from ratna_models.games.eva.seed_search_model import SeedSearch
from ratna_models.games.eva.state import Attempt, State
from ratna_models.play.game_model import GameModel, LevelRow
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.rules import Turn
from ratna_models.play.session import Session
from ratna_models.qt.properties import expose, qml_property

QML_IMPORT_NAME = "Ratna.Eva"
QML_IMPORT_MAJOR_VERSION = 1


class Verdict(StrEnum):
    NONE = "none"
    WON = "won"
    LOST = "lost"


class GoalRow(NamedTuple):
    aim: Aim
    kind: Kind
    have: int
    target: int


class ChapterRow(NamedTuple):
    chapter: Chapter
    levels: list[LevelRow]


expose(QML_IMPORT_NAME, Aim, Booster, Verdict, GoalRow, Chapter, ChapterRow, Scenery)


@QmlElement
class EvaModel(GameModel[State, Attempt]):
    """Score and goals keep pace with the playback, and the verdict waits for its end."""

    changed = Signal()
    tallyChanged = Signal()
    settled = Signal()

    def __init__(self, session: Session[State, Attempt]) -> None:
        super().__init__(session)
        self._search = SeedSearch(self)
        self._search.found.connect(self.open_puzzle)
        self._advice = AdviceModel(session, self)
        self._playback = PlaybackModel(self.state.attempt.board, self.state.attempt.tally, self)
        self._playback.tallyChanged.connect(self.tallyChanged)
        self._playback.busyChanged.connect(self._follow_playback)
        self.sessionChanged.connect(self.changed)

    @qml_property(constant=True)
    def playback(self) -> PlaybackModel:
        return self._playback

    @qml_property(constant=True)
    def advice(self) -> AdviceModel:
        return self._advice

    @qml_property(constant=True)
    def extraMoves(self) -> int:
        return boosters.EXTRA_MOVES

    @qml_property(notify=changed)
    def chapters(self) -> list[ChapterRow]:
        rows = self.levels
        return [
            ChapterRow(chapter, [row for row in rows if CAMPAIGN[row.id].chapter == chapter.id])
            for chapter in CHAPTERS.values()
        ]

    @qml_property(notify=settled)
    def scenery(self) -> Scenery:
        return scenery_of(self.state)

    @qml_property(notify=changed)
    def dialogue(self) -> str:
        """What EVA has to say as a level begins, until she is sent away."""
        silent = self.state.attempt.dialogue_dismissed or self.searching or self.finished
        return CAMPAIGN[self.session.level.id].dialogue if self.inCampaign and not silent else ""

    @qml_property(notify=settled)
    def epilogue(self) -> str:
        """What she says once it is won."""
        due = self.inCampaign and self.verdict is Verdict.WON
        return CAMPAIGN[self.session.level.id].epilogue if due else ""

    @qml_property(notify=changed)
    def zen(self) -> bool:
        return ZEN.makes(self.state.current.puzzle)

    @qml_property(notify=changed)
    def expeditionsWon(self) -> int:
        return self.state.expeditions_won

    @qml_property(notify=changed)
    def searching(self) -> bool:
        return self._search.searching

    @qml_property(notify=changed)
    def surges(self) -> bool:
        return self._objective.luck > 0

    @qml_property(notify=changed)
    def movesLeft(self) -> int:
        return self.state.attempt.moves_left

    @qml_property(notify=changed)
    def joinsSpecials(self) -> bool:
        return self._objective.rules != "classic"

    @qml_property(notify=changed)
    def obstacles(self) -> list[Aim]:
        """Those that this board began with."""
        return list(obstacles(self._objective.layout))

    @qml_property(notify=changed)
    def stars(self) -> int:
        """Those won, or the most that are still possible."""
        return self._objective.stars(self.state.attempt.moves_used + (not self.finished))

    @qml_property(notify=changed)
    def starLife(self) -> float:
        """The share that is left of the moves for which the highest of those stars lasts."""
        limits = (0, *self._objective.star_moves, self._objective.moves)
        since, until = limits[3 - self.stars], limits[4 - self.stars]
        return max(0, until - self.state.attempt.moves_used) / max(1, until - since)

    @qml_property(notify=changed)
    def canBoost(self) -> bool:
        return self.inCampaign and not (self.searching or self.finished)

    @qml_property(notify=changed)
    def stock(self) -> list[int]:
        """By `Booster`."""
        return list(self.state.stock)

    @qml_property(notify=changed)
    def returned(self) -> list[Booster]:
        return list(self.state.attempt.returned)

    @qml_property(notify=tallyChanged)
    def score(self) -> int:
        return self._playback.tally.score

    @qml_property(notify=tallyChanged)
    def blooms(self) -> int:
        return self.score // ZEN_BLOOM

    @qml_property(notify=tallyChanged)
    def progress(self) -> float:
        if self.zen:
            return self.score % ZEN_BLOOM / ZEN_BLOOM
        return self._objective.progress(self._playback.tally)

    @qml_property(notify=tallyChanged)
    def goals(self) -> list[GoalRow]:
        tally, goals = self._playback.tally, self._objective.goals
        return [GoalRow(g.aim, g.kind, g.reached(tally), g.needed(tally)) for g in goals]

    @qml_property(notify=settled)
    def kinds(self) -> list[Kind]:
        return list(self.state.attempt.board.kinds)

    @qml_property(notify=settled)
    def specials(self) -> list[Special]:
        return [cell.special for cell in self.state.attempt.board.cells]

    @qml_property(notify=settled)
    def verdict(self) -> Verdict:
        if self._playback.busy or self.searching:
            return Verdict.NONE
        return Verdict.WON if self.finished else Verdict.NONE if self.movesLeft else Verdict.LOST

    @Slot(int, int, result=bool)
    def adjacent(self, first: int, second: int) -> bool:
        return self.state.attempt.board.touching(first, second)

    @Slot(int, int, result="QList<int>")
    def reach(self, booster: int, cell: int) -> list[int]:
        return boosters.reach(Booster(booster), self.state.attempt.board, cell)

    @Slot(int, int)
    def swap(self, first: int, second: int) -> None:
        if self._playback.busy or self.searching:
            return
        before = self.state.attempt
        self._animate(self.commit(moves.swap, first, second))
        if self.state.attempt != before:
            self._advice.note_swap(before, first, second)

    @Slot(int, int)
    def boost(self, booster: int, cell: int) -> None:
        if self.canBoost and not self._playback.busy:
            self._animate(self.commit(moves.boost, Booster(booster), cell))

    @Slot()
    def dismissDialogue(self) -> None:
        self.commit(moves.dismiss_dialogue)

    @Slot()
    def advance(self) -> None:
        """An expedition leads to another as hard."""
        if self.inCampaign:
            super().advance()
        else:
            self.openExpedition(self.state.current.puzzle.setting)

    @Slot()
    def openZen(self) -> None:
        if not self.zen:
            left = self.session.left_half_way(ZEN)
            self.open_puzzle(left or ZEN.puzzle(0, self.session.seeds.draw()))

    @Slot(int)
    def openExpedition(self, difficulty: int, *, classic: bool = False) -> None:
        """The one that was left half way, or else a new one."""
        if self.verdict is Verdict.LOST and not self.inCampaign:
            self.restart()
        if left := self.session.left_half_way(EXPEDITION, difficulty):
            self.open_puzzle(left)
        else:
            self._begin_search(expeditions.search(difficulty, self.session.seeds, classic=classic))

    def open_daily(self, day: date) -> None:
        self._begin_search(expeditions.search_daily(day))

    @property
    def _objective(self) -> Objective:
        return objective_of(self.state.current.puzzle)

    def _show_play(self) -> None:
        self._search.cancel()
        self._playback.deal(self.state.attempt.board, self.state.attempt.tally)
        super()._show_play()
        self.settled.emit()

    def _begin_search(self, search: Iterator[Puzzle | None]) -> None:
        self._search.begin(search)
        self.changed.emit()
        self.settled.emit()

    def _animate(self, turn: Turn[State]) -> None:
        if turn.steps:
            self._playback.play(turn.steps)
        else:
            self._follow_playback()

    @Slot()
    def _follow_playback(self) -> None:
        if not self._playback.busy:
            self.settled.emit()
