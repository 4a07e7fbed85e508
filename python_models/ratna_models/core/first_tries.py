"""How well a child knows each sorting idea, by where they first put each jewel."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from ratna_models.core.results import FirstTry, History

# Whole days count, the newest first, until there are this many tries: about two lessons.
WINDOW = 18


class Score(NamedTuple):
    tries: int
    # How often each clue was wanted and another chosen.
    mix_ups: Counter[tuple[str, str]]

    @property
    def right(self) -> int:
        return self.tries - self.mix_ups.total()

    @property
    def share(self) -> float:
        return self.right / self.tries if self.tries else 0


def latest(
    history: History, ideas: Mapping[str, Sequence[str]], *, hinted_too: bool = False
) -> dict[str, Score]:
    """`ideas` gives each one's clues. Old mistakes drop out as the child plays on."""
    idea_of = {clue: idea for idea, clues in ideas.items() for clue in clues}
    days: dict[str, dict[date, Counter[tuple[str, str]]]] = {
        idea: defaultdict(Counter) for idea in ideas
    }
    for day, made, count in _all(history):
        if made.wanted in idea_of and made.chosen in idea_of and (hinted_too or not made.glowed):
            days[idea_of[made.wanted]][day][made.wanted, made.chosen] += count
    return {idea: _score(by_day) for idea, by_day in days.items()}


def _score(by_day: dict[date, Counter[tuple[str, str]]]) -> Score:
    counted = Counter[tuple[str, str]]()
    for day in sorted(by_day, reverse=True):
        if counted.total() < WINDOW:
            counted += by_day[day]
    wrong = {pair: count for pair, count in sorted(counted.items()) if pair[0] != pair[1]}
    return Score(counted.total(), Counter(wrong))


def _all(history: History) -> Iterator[tuple[date, FirstTry, int]]:
    for ledger in history.ledgers:
        for result in ledger.recent:
            yield from ((result.day, made, 1) for made in result.first_tries)
        for week in ledger.weeks:
            yield from ((week.monday, made, count) for made, count in week.first_tries)
