"""How far a child has got with the work that was set."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace

from ratna_models.core.edits import SECONDS_A_DAY
from ratna_models.core.section import Section
from ratna_models.play.feature import Feature
from ratna_models.play.results import AttemptResult, Outcome, Result
from ratna_models.profiles.assignment import Assignment

# Well above the number that a child can have at once, and small enough to save with every move.
_LIMIT = 40


@dataclass(frozen=True)
class Wins:
    # The assignment's own, by which the oldest are let go.
    set_at: int
    # How often each level has been won for it, by its code.
    codes: dict[str, int]


@dataclass(frozen=True)
class WorkDone:
    # By the assignment's id.
    wins: dict[str, Wins] = field(default_factory=dict)

    def codes(self, work: Assignment) -> list[str]:
        """For each step, the level that it was done with, or "" if it is still to do."""
        won = sorted(Counter(self.wins[work.id].codes).elements()) if work.id in self.wins else []
        found = [""] * len(work.steps)
        # A named level first, or a step that takes any level could take that one's win.
        for place, step in sorted(enumerate(work.steps), key=lambda each: -len(each[1])):
            found[place] = next((code for code in won if code.startswith(step)), "")
            if found[place]:
                won.remove(found[place])
        return found

    def finished(self, work: Assignment) -> bool:
        return all(self.codes(work))

    def plus(self, assignments: Sequence[Assignment], code: str) -> "WorkDone":
        """It counts wherever that level was set. Failing that, for one next step in its track."""
        waiting = [
            (work, step)
            for work in assignments
            for step, won in zip(work.steps, self.codes(work), strict=True)
            if code.startswith(step) and not won
        ]
        counted = [each for each in waiting if each[1] == code] or waiting[:1]
        wins = {x.id: Wins(x.set_at, {code: self.codes(x).count(code) + 1}) for x, _ in counted}
        return self.merged(WorkDone(wins))

    def recounted(self, codes: Collection[str], results: Sequence[Result]) -> "WorkDone":
        """With no more wins of these levels than there are results since the work was set."""
        wins = {}
        for name, each in self.wins.items():
            day = each.set_at // SECONDS_A_DAY
            left = Counter(result.code for result in results if result.day.toordinal() >= day)
            counts = {x: min(n, left[x]) if x in codes else n for x, n in each.codes.items()}
            wins[name] = replace(each, codes=dict(+Counter(counts)))
        return WorkDone({name: each for name, each in wins.items() if each.codes})

    def merged(self, other: "WorkDone") -> "WorkDone":
        wins = dict(self.wins)
        for name, theirs in other.wins.items():
            ours = wins.get(name, theirs)
            codes = Counter(ours.codes) | Counter(theirs.codes)
            wins[name] = Wins(max(ours.set_at, theirs.set_at), dict(sorted(codes.items())))
        newest = sorted(wins, key=lambda name: (wins[name].set_at, name))[-_LIMIT:]
        return WorkDone({name: wins[name] for name in newest})


WORK_DONE = Section("work", WorkDone, WorkDone.merged)


def feature(assignments: Callable[[], Sequence[Assignment]]) -> Feature[WorkDone]:
    """`assignments` gives those of whoever is playing."""

    def react(done: WorkDone, game: str, result: AttemptResult) -> WorkDone:
        return done.plus(assignments(), result.code) if result.outcome is Outcome.WON else done

    return Feature(WORK_DONE, react)
