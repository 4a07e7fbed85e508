"""All of a player's results, from any number of computers. docs/saves.md has the reasons."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from ratna_models.core.checks import require
from ratna_models.core.section import Section, unchanged
from ratna_models.play.ledger import UNDATED, Entry, Ledger, believable
from ratna_models.play.results import Outcome, Result

RECENT_LIMIT = 200
RUN_LIMIT = 1000
_RANKS_A_DAY = 100
# The origin of the ledger that totals the runs beyond the limit.
EARLIER = "earlier"
_MOVED = "+"

# A ledger's origin, and how much it holds.
Mark = tuple[str, int]


@dataclass(frozen=True)
class History:
    ledgers: tuple[Ledger, ...] = ()
    # One for each attempt under way, with the attempt's id as its origin.
    unfinished: tuple[Ledger, ...] = ()
    # The origins of turns that another child played under this name. No merge brings them back.
    disowned: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        origins = [each.origin for each in (*self.ledgers, *self.unfinished)]
        require(len(set(origins)) == len(origins), "no origin twice")
        require(all(each.count == len(each.recent) == 1 for each in self.unfinished), "one attempt")

    @property
    def count(self) -> int:
        return sum(ledger.count for ledger in self.ledgers)

    @property
    def marks(self) -> list[Mark]:
        return [*map(_mark, self.ledgers), *map(_mark, self.unfinished)]

    @property
    def results(self) -> list[Result]:
        """Those that are still whole, in the order of play."""
        return [each.record for each in self.timeline() if isinstance(each.record, Result)]

    @property
    def last_day(self) -> date | None:
        return next((each.record.day for each in reversed(self.timeline())), None)

    def ledger(self, origin: str) -> Ledger:
        return next((each for each in self.ledgers if each.origin == origin), Ledger(origin))

    def timeline(self) -> list[Entry]:
        """In the order of play, as far as that can be known."""
        return _timeline((*self.ledgers, *self.unfinished))

    def seen_on(self, day: date) -> "History":
        """Notes that it all existed by this day, whatever its own dates say."""
        return History(
            tuple(each.seen_on(day) for each in self.ledgers),
            tuple(each.seen_on(day) for each in self.unfinished),
            self.disowned,
        )

    def plus(self, *results: Result) -> "History":
        """Results from this computer, in order. One that is already counted changes nothing."""
        history = self
        for result in results:
            grown = history._union(history._of(result))
            # It was played after everything else here, so its date vouches for all the rest.
            history = grown.seen_on(result.day) if result.code and grown != history else grown
        return history._trimmed(history) if results else self

    def merged(self, other: "History") -> "History":
        return self._union(other)._trimmed(self, other)

    def added_since(self, marks: Collection[Mark]) -> "History":
        return History(
            tuple(each for each in self.ledgers if _mark(each) not in marks),
            tuple(each for each in self.unfinished if _mark(each) not in marks),
        )

    def disowning(self, origins: Iterable[str]) -> "History":
        return self._union(History(disowned=tuple(origins)))

    def handed_over(self, origin: str) -> "History":
        """That turn alone, for another child. With its new origin it can be given back."""

        def renamed(ledger: Ledger) -> Ledger:
            recent = tuple(
                replace(x, origin=x.origin + _MOVED, attempt=x.attempt and x.attempt + _MOVED)
                for x in ledger.recent
            )
            return replace(ledger, origin=ledger.origin + _MOVED, recent=recent)

        return History(
            tuple(renamed(each) for each in self.ledgers if each.origin == origin),
            tuple(renamed(each) for each in self.unfinished if each.recent[0].origin == origin),
        )

    def _of(self, result: Result) -> "History":
        top = max((each.rank for each in self.ledgers), default=0)
        by_date = result.day.toordinal() * _RANKS_A_DAY if believable(result.day) else 0
        rank = (self.ledger(result.origin).rank or max(top + 1, by_date)) if result.code else 0
        if result.outcome is Outcome.UNFINISHED:
            return History(unfinished=(Ledger(result.attempt, 1, (result,), rank=rank),))
        return History((Ledger(result.origin, 1, (result,), rank=rank),))

    def _union(self, other: "History") -> "History":
        ledgers = _by_origin((*self.ledgers, *other.ledgers), Ledger.merged)
        unfinished = _by_origin((*self.unfinished, *other.unfinished), _further)
        if unfinished:
            ended = {result.attempt for ledger in ledgers for result in ledger.recent}
            unfinished = tuple(each for each in unfinished if each.origin not in ended)
        disowned = {*self.disowned, *other.disowned}
        return History(
            tuple(each for each in ledgers if each.origin not in disowned),
            tuple(each for each in unfinished if each.recent[0].origin not in disowned),
            tuple(sorted(disowned)),
        )

    def _trimmed(self, *sources: "History") -> "History":
        """Within its limits. Version 1's ledgers, which can't multiply, stay as they are."""
        runs = [each for each in self.ledgers if each.rank]
        whole = [entry for entry in _timeline(runs) if isinstance(entry.record, Result)]
        overflow = Counter(entry.origin for entry in whole[:-RECENT_LIMIT])
        ledgers = tuple(each.rolled(overflow[each.origin]) for each in self.ledgers)

        unfinished = sorted(self.unfinished, key=_age)[-RECENT_LIMIT:]
        if len(whole) >= RECENT_LIMIT:
            # The real result of an older one may be in the totals, where it can't be recognised.
            unfinished = [each for each in unfinished if _age(each) > whole[-RECENT_LIMIT][:2]]

        if len(runs) > RUN_LIMIT:
            oldest = sorted(runs, key=lambda each: (each.seen or UNDATED, each.rank))[:-RUN_LIMIT]
            gone = {each.origin for each in oldest}
            # Each source totals its own and the larger stands, because the two may overlap.
            totals = (
                source.ledger(EARLIER).absorbing(x for x in source.ledgers if x.origin in gone)
                for source in sources
            )
            kept = (each for each in ledgers if each.origin not in gone)
            ledgers = _by_origin((*kept, *totals), Ledger.merged)
        return History(ledgers, _by_origin(unfinished, _further), self.disowned)


def _by_origin(
    ledgers: Iterable[Ledger], merge: Callable[[Ledger, Ledger], Ledger]
) -> tuple[Ledger, ...]:
    found: dict[str, Ledger] = {}
    for each in ledgers:
        found[each.origin] = merge(found[each.origin], each) if each.origin in found else each
    return tuple(found[origin] for origin in sorted(found))


def _further(first: Ledger, second: Ledger) -> Ledger:
    """Of two records of an unfinished attempt, the one with more tries; of equals, the older."""
    return min(first, second, key=lambda x: (-_mark(x)[1], x.seen or UNDATED, x.rank, repr(x)))


def _mark(ledger: Ledger) -> Mark:
    unfinished = [each for each in ledger.recent if each.outcome is Outcome.UNFINISHED]
    return ledger.origin, len(unfinished[0].first_tries) if unfinished else ledger.count


def _age(unfinished: Ledger) -> tuple[date, int]:
    return next(unfinished.entries())[:2]


def _timeline(ledgers: Iterable[Ledger]) -> list[Entry]:
    return sorted(entry for ledger in ledgers for entry in ledger.entries())


def _from_version_1(data: Any) -> Any:
    """`count` was the last number used, which is too high once a results file has been lost."""
    for ledger in data.get("ledgers", ()):
        recent, weeks = ledger.get("recent", ()), ledger.get("weeks", ())
        rolled = sum(week.get("attempts", 0) for week in weeks)
        for week in weeks:
            week["since"] = recent[0]["number"] - rolled if recent else 1
        ledger["count"] = len(recent) + rolled
    return data


HISTORY = Section("history", History, History.merged, (_from_version_1, unchanged))
