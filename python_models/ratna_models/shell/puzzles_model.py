"""Today's Mela, its calendar of stamps, and opening a puzzle by its code."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement

from ratna_models.play.game_model import GameEntry, game_of
from ratna_models.play.puzzle import CodeError, CodeProblem, read_code
from ratna_models.play.stamps import STAMPS
from ratna_models.shell.games_model import GamesModel
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class PuzzlesModel(QObject):
    """Days cross to QML as ISO texts, which no time zone can shift."""

    def __init__(self, store: AppStore, games: GamesModel, catalog: Iterable[GameEntry]) -> None:
        super().__init__()
        self._store, self._games, self._catalog = store, games, catalog
        self.clock = date.today

    @Slot(result=str)
    def today(self) -> str:
        return self.clock().isoformat()

    @Slot(result=int)
    def stampCount(self) -> int:
        return self._store.progress().load(STAMPS).count

    @Slot(str, result="QVariantList")
    def dailies(self, day: str) -> list[dict[str, Any]]:
        stamps = self._store.progress().load(STAMPS)
        return [
            {"id": entry.id, "folder": entry.qml_folder, "done": done}
            for entry in self._games.offered()
            if entry.daily
            for done in [stamps.has(entry.id, date.fromisoformat(day))]
        ]

    @Slot(int, int, result="QVariantList")
    def month(self, year: int, month: int) -> list[dict[str, Any]]:
        """Its days, after a blank for each weekday before the first. Weeks begin on Monday."""
        stamps, first = self._store.progress().load(STAMPS), date(year, month, 1)
        days = [day for n in range(31) if (day := first + timedelta(n)).month == month]
        return [{"day": "", "stamps": 0}] * first.weekday() + [
            {"day": day.isoformat(), "stamps": sum(stamps.has(g, day) for g in stamps.months)}
            for day in days
        ]

    @Slot(str, str)
    def openDaily(self, game_id: str, day: str) -> None:
        self._games.open_with(game_id, lambda game: game.open_daily(date.fromisoformat(day)))

    @Slot(str, result=str)
    def openCode(self, typed: str) -> str:
        """Gives the problem, or "" for none."""
        try:
            puzzle = read_code(typed)
            game_id = game_of(puzzle, self._catalog)
        except CodeError as error:
            return error.problem.value
        if all(entry.id != game_id for entry in self._games.offered()):
            return CodeProblem.HIDDEN.value
        self._games.open_with(game_id, lambda game: game.open_puzzle(puzzle))
        return ""
