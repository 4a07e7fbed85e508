"""One profile's games and results."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, TypeVar

from ratna_models.core.section import Section, unchanged
from ratna_models.play.history import HISTORY, History
from ratna_models.play.results import AttemptResult, Outcome, Result
from ratna_models.play.state import GameSection, S
from ratna_models.storage.ids import new_id
from ratna_models.storage.save_file import SaveFile
from ratna_models.storage.save_folder import SaveFolder

T = TypeVar("T")

_OUTBOX_ROOM = 4


@dataclass(frozen=True)
class Outbox:
    """Results on their way to the results file, saved in the same write as the game itself."""

    results: tuple[Result, ...] = ()
    # The id of each attempt under way that has been recorded as unfinished, by its code.
    attempts: dict[str, str] = field(default_factory=dict)

    def plus(self, result: Result) -> "Outbox":
        """It takes the place of what was recorded of its attempt so far."""
        others = (x for x in self.results if not (result.attempt and x.attempt == result.attempt))
        return replace(self, results=(*others, result))

    def merged(self, other: "Outbox") -> "Outbox":
        theirs = (each for each in other.results if each not in self.results)
        return replace(self, results=(*theirs, *self.results))


OUTBOX = Section(
    "outbox", Outbox, Outbox.merged, (lambda v1: {"results": v1.get("results", [])}, unchanged)
)


class Recorder:
    """Numbers a player's results in this run of the app. It is never saved, so never cloned."""

    def __init__(self, installation: str, computer: str, today: Callable[[], date]) -> None:
        self.installation, self._computer, self.today = installation, computer, today
        self.begin_ledger()

    def begin_ledger(self) -> None:
        self._origin = f"{self._computer}{new_id()[:12]}"
        self._numbers = itertools.count(1)

    def record(self, game: str, result: AttemptResult, attempt: str) -> Result:
        return Result(
            origin=self._origin,
            number=1 if result.outcome is Outcome.UNFINISHED else next(self._numbers),
            game=game,
            level=result.level,
            day=self.today(),
            outcome=result.outcome,
            seconds=round(result.active_ms / 1000),
            hints=result.hints,
            first_tries=result.first_tries,
            code=result.code,
            stars=result.stars,
            score=result.score,
            attempt=attempt,
            stars_before=result.stars_before,
        )


class ProfileStore:
    """The results file is large, so neither a start nor a move touches it."""

    def __init__(
        self,
        folder: SaveFolder,
        index: SaveFile,
        profile_id: str,
        recorder: Recorder,
        sections: list[Section[Any]],
    ) -> None:
        self._folder, self._recorder, self._sections = folder, recorder, sections
        self._results_name = f"profiles/{profile_id}.results.ini"
        self._games = folder.open(f"profiles/{profile_id}.games.ini", [*sections, OUTBOX], index)

    @property
    def files(self) -> list[SaveFile]:
        """Those opened so far."""
        results = self._folder.opened_file(self._results_name)
        return [self._games, results] if results else [self._games]

    @property
    def history(self) -> History:
        history = self._results.get(HISTORY).plus(*self.load(OUTBOX).results)
        return history.plus(*self._unrecorded(history)).seen_on(self._recorder.today())

    @property
    def today(self) -> date:
        return self._recorder.today()

    def open_all(self) -> list[SaveFile]:
        return [self._games, self._results]

    def keeps(self, section: Section[Any]) -> bool:
        return (self._results if section is HISTORY else self._games).keeps(section)

    def load(self, section: Section[T]) -> T:
        return self._games.get(section)

    def put(self, section: Section[T], value: T) -> None:
        """For the next flush to write."""
        self._games.put(section, value)

    def begin_turn(self) -> None:
        """Its results have a ledger of their own, so that they can be moved to another child."""
        self._recorder.begin_ledger()

    def put_history(self, history: History) -> None:
        self._results.put(HISTORY, history.seen_on(self._recorder.today()))
        # What is played from now on must rank above whatever this brought.
        self._recorder.begin_ledger()

    def save(self, game: GameSection[S], state: S, result: AttemptResult | None = None) -> None:
        """Saves the state, its result and whatever was `put` together: a kill loses all or none."""
        outbox = self._with_results(game, state, result)
        if outbox != self.load(OUTBOX):
            self.put(OUTBOX, outbox)
        self.put(game, state)
        self._folder.flush_quickly()

    def file_results(self) -> None:
        """Empties a full outbox into the results file. Call it when nobody waits for a move."""
        outbox = self.load(OUTBOX)
        if len(outbox.results) >= _OUTBOX_ROOM and self.keeps(HISTORY):
            self._results.put(HISTORY, self.history)
            self._folder.flush()
            if not self._results.dirty:
                self.put(OUTBOX, replace(outbox, results=()))
                self._folder.flush()

    def erase(self) -> None:
        self._games.erase()
        self._results.erase()
        self._recorder.begin_ledger()

    @property
    def _results(self) -> SaveFile:
        return self._folder.open(self._results_name, [HISTORY], self._games)

    def _with_results(self, game: GameSection[S], state: S, result: AttemptResult | None) -> Outbox:
        """The outbox with the result, and with each attempt under way that has new tries."""
        outbox = self.load(OUTBOX)
        before = {each.code: each.first_tries for each in game.unfinished(self.load(game))}
        now = {each.code: each for each in game.unfinished(state)}
        attempts = dict(outbox.attempts)
        if result:
            attempt = self._attempt_id(result.code) if result.code in before else ""
            outbox = outbox.plus(self._recorder.record(game.key, result, attempt))
        for code, each in now.items():
            if each.first_tries != before.get(code):
                attempts[code] = self._attempt_id(code) if code in before else new_id()
                outbox = outbox.plus(self._recorder.record(game.key, each, attempts[code]))
        still = {code: attempts[code] for code in attempts if code in now or code not in before}
        return replace(outbox, attempts=still)

    def _attempt_id(self, code: str) -> str:
        """An attempt that was begun under version 1 has none saved, so its id is worked out."""
        return self.load(OUTBOX).attempts.get(code, f"{self._recorder.installation}-{code}")

    def _unrecorded(self, history: History) -> list[Result]:
        """Attempts left under way by version 1, which kept no date: they take the last result's."""
        found = [
            self._recorder.record(game.key, each, self._attempt_id(each.code))
            for game in self._sections
            if isinstance(game, GameSection)
            for each in game.unfinished(self.load(game))
            if each.code not in self.load(OUTBOX).attempts
        ]
        last = history.timeline()[-1:] if found else []
        day = last[0].record.day if last else self._recorder.today()
        return [replace(each, origin=each.attempt, day=day, code="") for each in found]
