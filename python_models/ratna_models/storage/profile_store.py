"""One profile's games and results."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Any, TypeVar

from ratna_models.core.results import Ending, History, Result
from ratna_models.core.section import Section
from ratna_models.core.stamps import STAMPS
from ratna_models.storage.ids import new_id
from ratna_models.storage.save_file import SaveFile
from ratna_models.storage.save_folder import SaveFolder

T = TypeVar("T")

_OUTBOX_ROOM = 4


@dataclass(frozen=True)
class Outbox:
    """Results on their way to the results file, saved in the same write as the game itself."""

    results: tuple[Result, ...] = ()
    # The ledger that they go to: its origin, its count, and the folder in which it was begun.
    origin: str = ""
    count: int = 0
    home: str = ""


def _with_results_of(ours: Outbox, theirs: Outbox) -> Outbox:
    others = (each for each in theirs.results if each not in ours.results)
    return replace(ours, results=(*others, *ours.results))


OUTBOX = Section("outbox", Outbox, _with_results_of)
HISTORY = Section("history", History)


class ProfileStore:
    """The results file is large, so neither a start nor a move touches it."""

    def __init__(
        self,
        folder: SaveFolder,
        index: SaveFile,
        profile_id: str,
        installation: str,
        games: list[Section[Any]],
    ) -> None:
        self._folder = folder
        self._installation = installation
        self._results_name = f"profiles/{profile_id}.results.ini"
        sections = [*games, STAMPS, OUTBOX]
        self._games = folder.open(f"profiles/{profile_id}.games.ini", sections, index)

    @property
    def files(self) -> list[SaveFile]:
        """Those opened so far."""
        results = self._folder.opened_file(self._results_name)
        return [self._games, results] if results else [self._games]

    @property
    def history(self) -> History:
        history = self._results.get(HISTORY)
        for result in self._games.get(OUTBOX).results:
            history = history.plus(result)
        return history

    def open_all(self) -> list[SaveFile]:
        return [self._games, self._results]

    def load(self, game: Section[T]) -> T:
        return self._games.get(game)

    def put(self, game: Section[T], state: T) -> None:
        """For the next flush to write."""
        self._games.put(game, state)

    def put_history(self, history: History) -> None:
        self._results.put(HISTORY, history)

    def save(self, game: Section[T], state: T) -> None:
        self.put(game, state)
        self._folder.flush()

    def save_ending(self, game: Section[T], state: T, ending: Ending, seconds: int) -> None:
        """Saves the state, the result and any stamp together: a kill loses all or none."""
        outbox = self._games.get(OUTBOX)
        # A copied folder begins its own ledger, or two machines would number results alike.
        if outbox.home != self._folder.identity:
            origin = f"{self._installation}-{new_id()[:8]}"
            outbox = Outbox(outbox.results, origin, 0, self._folder.identity)
        result = Result(
            origin=outbox.origin,
            number=outbox.count + 1,
            game=game.key,
            level=ending.level,
            day=date.today(),
            outcome=ending.outcome,
            seconds=seconds,
            hints=ending.hints,
            first_tries=ending.first_tries,
        )
        self.put(OUTBOX, replace(outbox, results=(*outbox.results, result), count=result.number))
        if ending.stamp:
            self.put(STAMPS, self.load(STAMPS).plus(game.key, ending.stamp))
        self.save(game, state)

    def file_results(self) -> None:
        """Empties a full outbox into the results file. Call it when nobody waits for a move."""
        outbox = self._games.get(OUTBOX)
        if len(outbox.results) >= _OUTBOX_ROOM:
            self.put_history(self.history)
            self._folder.flush()
            if not self._results.dirty:
                self.save(OUTBOX, replace(outbox, results=()))

    def erase(self) -> None:
        self._games.erase()
        self._results.erase()

    @property
    def _results(self) -> SaveFile:
        return self._folder.open(self._results_name, [HISTORY], self._games)
