"""A session as QML sees it. Each game's model adds its own board and moves."""

from collections.abc import Callable, Hashable
from datetime import date
from typing import Concatenate, Generic, NamedTuple, ParamSpec

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.play import stamps
from ratna_models.play.levels import Level
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.rules import Turn
from ratna_models.play.session import Session
from ratna_models.play.state import A, Mode, S
from ratna_models.profiles.policy import PlayOptions
from ratna_models.qt.properties import expose, qml_property

QML_IMPORT_NAME = "Ratna.Game"
QML_IMPORT_MAJOR_VERSION = 1

P = ParamSpec("P")


class LevelRow(NamedTuple):
    id: str
    number: int
    title: str
    code: str
    stars: int
    open: bool


expose(QML_IMPORT_NAME, LevelRow)


@QmlElement
class GameModel(QObject, Generic[S, A]):
    """A game is open from its construction until `leave`, and starts paused."""

    pausedChanged = Signal()
    # After every move and every change of play.
    sessionChanged = Signal()
    restarted = Signal()

    def __init__(self, session: Session[S, A]) -> None:
        super().__init__()
        self.session = session
        self._paused, self._away = True, False

    @qml_property(notify=pausedChanged)
    def paused(self) -> bool:
        return self._paused

    @qml_property(notify=sessionChanged)
    def inCampaign(self) -> bool:
        return self.session.mode is Mode.CAMPAIGN

    @qml_property(notify=sessionChanged)
    def daily(self) -> bool:
        return self.session.mode is Mode.DAILY

    @qml_property(notify=sessionChanged)
    def stamp(self) -> str:
        """The one that this puzzle earns, if it is a day's."""
        day = self.state.play.puzzle.day if self.state.play else None
        return stamps.name_of(self.session.rules.section.key, day) if day else ""

    @qml_property(notify=sessionChanged)
    def code(self) -> str:
        """Empty in the campaign, whose screens show none."""
        return "" if self.inCampaign else self.state.current.puzzle.code

    @qml_property(notify=sessionChanged)
    def finished(self) -> bool:
        return self._is_finished()

    @qml_property(notify=sessionChanged)
    def canTakeBack(self) -> bool:
        """From a restart until the next move."""
        return self.state.before_restart is not None

    @qml_property(notify=sessionChanged)
    def hasNext(self) -> bool:
        """Whether `advance` would lead to something new."""
        return bool(self.state.play and self.session.rules.following(self.state))

    @qml_property(notify=sessionChanged)
    def level(self) -> LevelRow:
        """Where the campaign stands, even while something else is played."""
        return self._row(self.session.level)

    @qml_property(notify=sessionChanged)
    def levels(self) -> list[LevelRow]:
        return [self._row(level) for level in self.session.rules.campaign.levels]

    @qml_property(notify=sessionChanged)
    def allLevelsWon(self) -> bool:
        """A code can lead to the last level before the others."""
        return all(level.id in self.state.stars for level in self.session.rules.campaign.levels)

    @Slot(bool)
    def setPaused(self, paused: bool) -> None:
        self._paused = paused
        self._run_clock()
        self.pausedChanged.emit()

    @Slot(bool)
    def setAway(self, away: bool) -> None:
        """Stops only the clock, since the board may still be on show, as on a projector."""
        if away != self._away:
            self._away = away
            self._run_clock()

    @Slot(str)
    def openLevel(self, level_id: str) -> None:
        self.session.open_level(self.session.rules.campaign[level_id])
        self._show_play()

    @Slot()
    def openCampaign(self) -> None:
        self.session.open_campaign()
        self._show_play()

    @Slot()
    def restart(self) -> None:
        self.session.restart()
        self._show_play()
        self.restarted.emit()

    @Slot()
    def takeBack(self) -> None:
        if self.canTakeBack:
            self.session.take_back()
            self._show_play()

    @Slot()
    def advance(self) -> None:
        self.session.advance()
        self._show_play()

    @Slot(object)
    def open_puzzle(self, puzzle: Puzzle) -> None:
        self.session.open(puzzle)
        self._show_play()

    def open_daily(self, day: date) -> None:
        self.open_puzzle(self.session.rules.daily(day))

    def leave(self) -> None:
        self._paused = True
        self.session.pause()

    def set_options(self, options: PlayOptions) -> None:
        if options != self.session.options:
            self.session.options = options
            self.sessionChanged.emit()

    @property
    def state(self) -> S:
        return self.session.state

    @property
    def on_show(self) -> Hashable:
        """It changes when one play gives way to another."""
        return self.state.play.puzzle if self.state.play else None

    @property
    def begun(self) -> bool:
        """Whether stopping now would cut a play short."""
        return self.state.begun

    def commit(
        self, move: Callable[Concatenate[S, P], Turn[S]], *arguments: P.args, **named: P.kwargs
    ) -> Turn[S]:
        turn = self.session.commit(move, *arguments, **named)
        self.sessionChanged.emit()
        return turn

    def _is_finished(self) -> bool:
        return self.session.finished

    def _run_clock(self) -> None:
        if self._paused or self._away:
            self.session.pause()
        else:
            self.session.clock.start()

    def _show_play(self) -> None:
        """The session has put a play on the screen."""
        self.sessionChanged.emit()

    def _row(self, level: Level) -> LevelRow:
        code = self.session.rules.campaign.puzzle_of(level).code
        stars = self.state.stars.get(level.id, 0)
        return LevelRow(
            level.id, level.number, level.title, code, stars, self.session.is_open(level)
        )
