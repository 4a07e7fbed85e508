"""What happened in an attempt, kept for reports."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import StrEnum
from itertools import repeat

from ratna_models.core.checks import COUNT_LIMIT, require, require_counts

# A level with this many needs no more practice for now.
MASTERED_STARS = 2


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    ABANDONED = "abandoned"
    # Still under way. The attempt's real result will take this one's place.
    UNFINISHED = "unfinished"


@dataclass(frozen=True)
class FirstTry:
    """Where a child first put a jewel, by the ids of the clues."""

    wanted: str
    chosen: str
    glowed: bool


@dataclass(frozen=True)
class AttemptResult:
    """How an attempt ended, as far as a game's rules know."""

    code: str
    # 0 for a generated puzzle.
    level: int
    outcome: Outcome
    hints: int = 0
    first_tries: tuple[FirstTry, ...] = ()
    stars: int = 0
    score: int = 0
    active_ms: int = 0
    # The day whose puzzle it was.
    daily: date | None = None
    # For a level that was won: the best that it had until then.
    stars_before: int | None = None


@dataclass(frozen=True)
class Result:
    origin: str
    number: int
    game: str
    level: int
    # As the computer's clock had it, rightly or not.
    day: date
    outcome: Outcome
    seconds: int
    hints: int
    first_tries: tuple[FirstTry, ...] = ()
    # Empty only in a result from version 1 of the history.
    code: str = ""
    stars: int = 0
    score: int = 0
    # The attempt's id, if it was ever recorded as unfinished.
    attempt: str = ""
    # None unless a level was won, and before version 3 of the history.
    stars_before: int | None = None

    def __post_init__(self) -> None:
        require(self.number >= 1 and 0 <= self.stars <= 3, "a number from 1, and 0-3 stars")
        require_counts(self.number, self.level, self.seconds, self.hints, self.score)

    @property
    def tries(self) -> Counter[FirstTry]:
        return Counter(self.first_tries)

    @property
    def counted_tries(self) -> Iterable[tuple[FirstTry, int]]:
        """Like `tries`, but much quicker, since equal ones are not brought together."""
        return zip(self.first_tries, repeat(1))

    @property
    def total(self) -> "WeekTotal":
        won = int(self.outcome is Outcome.WON)
        tries = tuple(self.tries.items())
        return WeekTotal(monday_of(self.day), self.game, 1, won, self.seconds, self.hints, tries)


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
    # A ledger's totals with one `since` stand, together, for its results from that number on.
    since: int = 1

    def __post_init__(self) -> None:
        require_counts(self.attempts, self.wins, self.hints, *(n for _, n in self.first_tries))
        require(0 <= self.seconds <= self.attempts * COUNT_LIMIT, "the seconds of its attempts")

    @property
    def day(self) -> date:
        return self.monday

    @property
    def tries(self) -> Counter[FirstTry]:
        return Counter(dict(self.first_tries))

    @property
    def counted_tries(self) -> Iterable[tuple[FirstTry, int]]:
        return self.first_tries

    def plus(self, later: "WeekTotal") -> "WeekTotal":
        return replace(
            later,
            attempts=self.attempts + later.attempts,
            wins=self.wins + later.wins,
            seconds=self.seconds + later.seconds,
            hints=self.hints + later.hints,
            first_tries=tuple((self.tries + later.tries).items()),
        )


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())
