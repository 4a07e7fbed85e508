"""One profile's games and results."""

import secrets
from dataclasses import dataclass
from datetime import date
from typing import Any, TypeVar

from ratna_models.core.results import Ending, History, Result
from ratna_models.core.section import Section
from ratna_models.storage.save_file import SaveFile
from ratna_models.storage.save_folder import SaveFolder

T = TypeVar("T")


@dataclass(frozen=True)
class Outbox:
    """Results on their way to the results file, saved in the same write as the game itself."""

    results: tuple[Result, ...] = ()


OUTBOX = Section("outbox", Outbox)
HISTORY = Section("history", History)


class ProfileStore:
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
        self._games = folder.open(f"profiles/{profile_id}.games.ini", [*games, OUTBOX], index)
        self._results = folder.open(f"profiles/{profile_id}.results.ini", [HISTORY], self._games)
        self._deliver_outbox()

    @property
    def files(self) -> list[SaveFile]:
        return [self._games, self._results]

    @property
    def history(self) -> History:
        return self._results.get(HISTORY)

    def load(self, game: Section[T]) -> T:
        return self._games.get(game)

    def save(self, game: Section[T], state: T) -> None:
        self._games.put(game, state)
        self._folder.flush()

    def save_ending(self, game: Section[T], state: T, ending: Ending, seconds: int) -> None:
        """Saves the state and the result together: a kill loses both or neither."""
        origin = self._origin()
        result = Result(
            origin=origin,
            number=self.history.ledger(origin).count + 1,
            game=game.key,
            level=ending.level,
            day=date.today(),
            outcome=ending.outcome,
            seconds=seconds,
            hints=ending.hints,
            first_tries=ending.first_tries,
        )
        undelivered = self._games.get(OUTBOX).results if self._results.dirty else ()
        self._games.put(OUTBOX, Outbox((*undelivered, result)))
        self._deliver_outbox()
        self.save(game, state)

    def erase(self) -> None:
        self._games.erase()
        self._results.erase()

    def _deliver_outbox(self) -> None:
        history = self.history
        for result in self._games.get(OUTBOX).results:
            history = history.plus(result)
        if history is not self.history:
            self._results.put(HISTORY, history)

    def _origin(self) -> str:
        """The random part keeps ids apart between profiles, and when a reset restarts the count."""
        prefix = f"{self._installation}-"
        own = (each.origin for each in self.history.ledgers if each.origin.startswith(prefix))
        return next(own, prefix + secrets.token_hex(4))
