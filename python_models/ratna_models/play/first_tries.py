"""How well a child knows each idea or skill, by where they first put each piece."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ratna_models.play.history import History
from ratna_models.play.ledger import Entry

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
    counted = {idea: Counter[tuple[str, str]]() for idea in ideas}
    played = (entry for entry in reversed(history.timeline()) if entry.record.first_tries)
    wanting = set(idea_of)
    for _, day in groupby(played, _day_of):
        grown = set()
        for made, count in (pair for entry in day for pair in entry.record.counted_tries):
            if made.wanted not in wanting or (made.glowed and not hinted_too):
                continue
            # A miss in a lesson of the path is recorded as a choice of nothing.
            if made.chosen in idea_of or not made.chosen:
                counted[idea_of[made.wanted]][made.wanted, made.chosen] += count
                grown.add(idea_of[made.wanted])
        for idea in grown:
            if counted[idea].total() >= WINDOW:
                wanting -= set(ideas[idea])
    return {idea: _score(tries) for idea, tries in counted.items()}


def _day_of(entry: Entry) -> object:
    """A wrong clock may give many days one date, so there each run stands for a day."""
    day = entry.record.day
    return day if day == entry.latest_day else (day, entry.origin)


def _score(tries: Counter[tuple[str, str]]) -> Score:
    wrong = {pair: count for pair, count in sorted(tries.items()) if pair[0] != pair[1]}
    return Score(tries.total(), Counter(wrong))
