"""Today's Mela, its calendar of stamps, and opening a puzzle by its code."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.play.game_entry import GameEntry, game_of
from ratna_models.play.puzzle import CodeError, CodeProblem, read_code
from ratna_models.play.stamps import STAMPS, Stamps, name_of
from ratna_models.qt.properties import expose, number_of, qml_property
from ratna_models.shell.games_model import GamesModel
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Shell"
QML_IMPORT_MAJOR_VERSION = 1


class DailyRow(NamedTuple):
    id: str
    folder: str
    done: bool
    stamp: str


class CalendarDay(NamedTuple):
    # Empty for a blank before the first.
    day: str = ""
    stamps: tuple[str, ...] = ()


expose(QML_IMPORT_NAME, CodeProblem, DailyRow, CalendarDay)


@QmlElement
class PuzzlesModel(QObject):
    """Days cross to QML as ISO texts, which no time zone can shift."""

    changed = Signal()

    def __init__(self, store: AppStore, games: GamesModel, catalog: Iterable[GameEntry]) -> None:
        super().__init__()
        self._store, self._games, self._catalog = store, games, catalog
        self._today = self._chosen = self._month = store.today()

    @qml_property(notify=changed)
    def today(self) -> str:
        return self._today.isoformat()

    @qml_property(notify=changed)
    def chosen(self) -> str:
        return self._chosen.isoformat()

    @qml_property(notify=changed)
    def month(self) -> str:
        """The first day of the one that the calendar shows."""
        return self._month.replace(day=1).isoformat()

    @qml_property(notify=changed)
    def stampCount(self) -> int:
        return self._stamps.count

    @qml_property(notify=changed)
    def dailies(self) -> list[DailyRow]:
        """Of the chosen day."""
        games = (entry for entry in self._games.offered() if entry.daily)
        stamps, day = self._stamps, self._chosen
        return [DailyRow(x.id, x.name, stamps.has(x.id, day), name_of(x.id, day)) for x in games]

    @qml_property(notify=changed)
    def days(self) -> list[CalendarDay]:
        """The month's, after a blank for each weekday before the first. Weeks begin on Monday."""
        first = self._month.replace(day=1)
        days = [day for n in range(31) if (day := first + timedelta(n)).month == first.month]
        return [CalendarDay()] * first.weekday() + [
            CalendarDay(day.isoformat(), self._won_on(day)) for day in days
        ]

    @Slot()
    def showToday(self) -> None:
        self._today = self._chosen = self._month = self._store.today()
        self.changed.emit()

    @Slot(str)
    def choose(self, day: str) -> None:
        self._chosen = date.fromisoformat(day)
        self.changed.emit()

    @Slot(int)
    def turnMonth(self, by: int) -> None:
        year, month = divmod(self._month.year * 12 + self._month.month - 1 + by, 12)
        self._month = date(year, month + 1, 1)
        self.changed.emit()

    @Slot(str)
    def openDaily(self, game_id: str) -> None:
        self._games.open_with(game_id, lambda game: game.open_daily(self._chosen))

    @Slot(str, result=int)
    def openCode(self, typed: str) -> int:
        """Gives a `CodeProblem`."""
        try:
            puzzle = read_code(typed)
            game_id = game_of(puzzle, self._catalog)
        except CodeError as error:
            return number_of(error.problem)
        if all(entry.id != game_id for entry in self._games.offered()):
            return number_of(CodeProblem.HIDDEN)
        self._games.open_with(game_id, lambda game: game.open_puzzle(puzzle))
        return number_of(CodeProblem.NONE)

    def _won_on(self, day: date) -> tuple[str, ...]:
        """The last lies on top in the calendar, and the games take turns at that."""
        stamps = self._stamps
        won = [name_of(x.id, day) for x in self._catalog if x.daily and stamps.has(x.id, day)]
        turn = day.day % max(1, len(won))
        return (*won[turn:], *won[:turn])

    @property
    def _stamps(self) -> Stamps:
        return self._store.progress().load(STAMPS)
