"""What happened in each attempt, kept for reports."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import StrEnum

from ratna_models.core.checks import COUNT_LIMIT, require, require_counts

RECENT_LIMIT = 200


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    ABANDONED = "abandoned"


@dataclass(frozen=True)
class FirstTry:
    """Where a child first put a jewel, by the ids of the clues."""

    wanted: str
    chosen: str
    glowed: bool


@dataclass(frozen=True)
class Ending:
    """How an attempt ended, as far as a game's rules know."""

    # 0 for a generated puzzle.
    level: int
    outcome: Outcome
    hints: int = 0
    first_tries: tuple[FirstTry, ...] = ()
    # Only for an attempt that is no longer the one on the clock.
    active_ms: int | None = None
    # The day whose puzzle this finished.
    stamp: date | None = None


@dataclass(frozen=True)
class Result:
    origin: str
    number: int
    game: str
    level: int
    day: date
    outcome: Outcome
    seconds: int
    hints: int
    first_tries: tuple[FirstTry, ...] = ()

    def __post_init__(self) -> None:
        require(self.number >= 1, "results numbered from 1")
        require_counts(self.number, self.level, self.seconds, self.hints)


@dataclass(frozen=True)
class WeekTotal:
    monday: date
    game: str
    attempts: int = 0
    wins: int = 0
    seconds: int = 0
    hints: int = 0
    # Each kind of first try, and how often it was made.
    first_tries: tuple[tuple[FirstTry, int], ...] = ()

    def __post_init__(self) -> None:
        require_counts(self.attempts, self.wins, self.hints, *(n for _, n in self.first_tries))
        require(0 <= self.seconds <= self.attempts * COUNT_LIMIT, "the seconds of its attempts")

    def plus(self, result: Result) -> "WeekTotal":
        first_tries = Counter(dict(self.first_tries)) + Counter(result.first_tries)
        return replace(
            self,
            attempts=self.attempts + 1,
            wins=self.wins + (result.outcome is Outcome.WON),
            seconds=self.seconds + result.seconds,
            hints=self.hints + result.hints,
            first_tries=tuple(first_tries.items()),
        )


@dataclass(frozen=True)
class Ledger:
    """The results of one origin: the newest whole, the older ones as weekly totals.

    Only its origin ever adds to a ledger, so of two copies the one with the higher `count`
    holds everything in the other.
    """

    origin: str
    count: int = 0
    recent: tuple[Result, ...] = ()
    weeks: tuple[WeekTotal, ...] = ()

    def plus(self, result: Result) -> "Ledger":
        recent, weeks = (*self.recent, result), self.weeks
        if len(recent) > RECENT_LIMIT:
            recent, weeks = recent[1:], _rolled_into(weeks, recent[0])
        return Ledger(self.origin, result.number, recent, weeks)


@dataclass(frozen=True)
class History:
    ledgers: tuple[Ledger, ...] = ()

    def ledger(self, origin: str) -> Ledger:
        return next((each for each in self.ledgers if each.origin == origin), Ledger(origin))

    def plus(self, result: Result) -> "History":
        """Adding a result that is already counted changes nothing."""
        ledger = self.ledger(result.origin)
        if result.number <= ledger.count:
            return self
        ledgers = {each.origin: each for each in (*self.ledgers, ledger.plus(result))}
        return History(tuple(ledgers.values()))

    def merged(self, other: "History") -> "History":
        """The fuller copy of each ledger."""
        ledgers = {each.origin: each for each in self.ledgers}
        for theirs in other.ledgers:
            ours = ledgers.setdefault(theirs.origin, theirs)
            # Copies can differ at one count only if a folder was put back to an older state.
            if theirs.count > ours.count or (theirs.count == ours.count and theirs != ours):
                ledgers[ours.origin] = max(ours, theirs, key=lambda each: (each.count, repr(each)))
        return History(tuple(ledgers[origin] for origin in sorted(ledgers)))


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def _rolled_into(weeks: tuple[WeekTotal, ...], result: Result) -> tuple[WeekTotal, ...]:
    key = (monday_of(result.day), result.game)
    totals = {(week.monday, week.game): week for week in weeks}
    totals[key] = totals.get(key, WeekTotal(*key)).plus(result)
    return tuple(totals.values())
