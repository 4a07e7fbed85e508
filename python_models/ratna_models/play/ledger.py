"""The results of one origin: one run of the app, for one player.

No copy of a folder can add to a ledger, since its run has another origin. So any two copies of
a ledger agree on what each number is, and their union counts every result once.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from ratna_models.core.checks import require, require_counts
from ratna_models.play.results import Result, WeekTotal

# A date outside these comes from a clock whose battery is flat, or that was set at random.
_BELIEVABLE_YEARS = range(2025, 2076)
UNDATED = date.max


def believable(day: date) -> bool:
    return day.year in _BELIEVABLE_YEARS


class Entry(NamedTuple):
    """A result or a week of them. Entries sort into the order of play."""

    # The latest day on which it can have been played, by the clocks that have met it.
    latest_day: date
    rank: int
    origin: str
    place: int
    record: Result | WeekTotal


@dataclass(frozen=True)
class Ledger:
    origin: str
    # How many results it holds, whole or in totals.
    count: int = 0
    recent: tuple[Result, ...] = ()
    weeks: tuple[WeekTotal, ...] = ()
    # Grows with the date, and is above every rank that its computer held. 0 in version 1.
    rank: int = 0
    # The earliest believable day on which any computer held all of it.
    seen: date | None = None

    def __post_init__(self) -> None:
        require(self.count == _count(self.recent, self.weeks), "a true count")
        require_counts(self.count, self.rank)

    def entries(self) -> Iterator[Entry]:
        """The newest first. Nothing was played later than what followed it."""
        latest = self.seen or UNDATED
        records: list[Result | WeekTotal] = [*self.weeks, *self.recent]
        for place, record in reversed(list(enumerate(records))):
            if believable(record.day):
                latest = min(latest, record.day)
            yield Entry(latest, self.rank, self.origin, place, record)

    def seen_on(self, day: date) -> "Ledger":
        earlier = believable(day) and day < (self.seen or UNDATED)
        return replace(self, seen=day) if earlier else self

    def merged(self, other: "Ledger") -> "Ledger":
        if self == other:
            return self
        blocks = _blocks(self.weeks)
        for since, theirs in _blocks(other.weeks).items():
            blocks[since] = max(
                blocks.get(since, []), theirs, key=lambda b: (_count((), b), repr(b))
            )
        rolled = [range(since, since + _count((), block)) for since, block in blocks.items()]
        # By content and not by number: in version 1, clones could use one number for two results.
        whole = {*self.recent, *other.recent}
        unrolled = (each for each in whole if not any(each.number in span for span in rolled))
        recent = tuple(sorted(unrolled, key=lambda each: (each.number, each.day, repr(each))))
        weeks = tuple(week for since in sorted(blocks) for week in blocks[since])
        count = _count(recent, weeks)
        seen = (each.seen for each in (self, other) if each.seen and each.count == count)
        rank = min(self.rank, other.rank)
        return Ledger(self.origin, count, recent, weeks, rank, min(seen, default=None))

    def rolled(self, how_many: int) -> "Ledger":
        """With its oldest whole results in weekly totals.

        Results after a gap stay whole, or they could not be told from the copy that fills it.
        """
        totals = {(week.monday, week.game): week for week in self.weeks}
        before, moved = _count((), self.weeks), 0
        for result in self.recent[:how_many]:
            if result.number != before + moved + 1:
                break
            total, moved = result.total, moved + 1
            key = (total.monday, total.game)
            totals[key] = totals[key].plus(total) if key in totals else total
        if not moved:
            return self
        return replace(self, recent=self.recent[moved:], weeks=tuple(totals.values()))

    def absorbing(self, others: Iterable["Ledger"]) -> "Ledger":
        """With their results added, as one total for each game."""
        totals = {week.game: week for week in self.weeks}
        for other in others:
            for week in (*other.weeks, *(result.total for result in other.recent)):
                total = replace(week, first_tries=(), since=1)
                totals[week.game] = totals[week.game].plus(total) if week.game in totals else total
        weeks = tuple(totals[game] for game in sorted(totals))
        return Ledger(self.origin, _count((), weeks), (), weeks)


def _count(recent: tuple[Result, ...], weeks: Iterable[WeekTotal]) -> int:
    return len(recent) + sum(week.attempts for week in weeks)


def _blocks(weeks: Iterable[WeekTotal]) -> dict[int, list[WeekTotal]]:
    blocks: dict[int, list[WeekTotal]] = {}
    for week in weeks:
        blocks.setdefault(week.since, []).append(week)
    return blocks
