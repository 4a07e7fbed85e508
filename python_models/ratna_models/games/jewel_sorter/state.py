"""Everything that Jewel Sorter saves."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date

from ratna_models.core.checks import require, require_counts
from ratna_models.games.jewel_sorter import migrations
from ratna_models.play import summary, tickets
from ratna_models.play.results import MASTERED_STARS, AttemptResult
from ratna_models.play.state import GameSection, GameState, Stars


@dataclass(frozen=True)
class Drop:
    jewel: int
    box: int
    # Whether the right box had glowed.
    glowed: bool = False


@dataclass(frozen=True)
class Attempt:
    drops: tuple[Drop, ...] = ()
    # These two are for a lesson of the path: what dealt it, and the questions that had help.
    seed: int = 0
    helped: tuple[int, ...] = ()

    @property
    def begun(self) -> bool:
        return bool(self.drops)


@dataclass(frozen=True, order=True)
class LessonRecord:
    """How a lesson of the path has gone. Of two records, the greater has seen more of the child."""

    plays: int
    # The last play's place among all those of the path, and its day.
    turn: int
    day: date
    stars: int
    # The days on which it has been mastered since it was last too hard. 0 if it is so now.
    passes: int
    # Whether its very first play had at most one miss.
    known: bool

    def __post_init__(self) -> None:
        require_counts(self.plays, self.turn, self.passes)
        require(1 <= self.stars <= 3, "1-3 stars for each lesson played")

    def merged(self, other: "LessonRecord") -> "LessonRecord":
        return replace(max(self, other), stars=max(self.stars, other.stars))


@dataclass(frozen=True)
class State(GameState[Attempt]):
    explored: int = 0
    # By id.
    lessons: dict[str, LessonRecord] = field(default_factory=dict)

    def __post_init__(self) -> None:
        super().__post_init__()
        require_counts(self.explored)

    @property
    def lesson_stars(self) -> Stars:
        return {name: record.stars for name, record in self.lessons.items()}


def summarize(state: State) -> summary.Summary:
    stars = state.stars | {f"path/{name}": won for name, won in state.lesson_stars.items()}
    return summary.of_levels(SECTION.key, stars, started=bool(state.plays or state.explored))


def earned(state: State) -> int:
    lessons = state.lesson_stars
    mastered = sum(stars >= MASTERED_STARS for stars in lessons.values())
    return tickets.of_stars(state.stars) + tickets.of_stars(lessons) + mastered * tickets.EXTRA


def merge(ours: State, theirs: State) -> State:
    lessons = {
        name: record.merged(ours.lessons.get(name, record))
        for name, record in sorted((ours.lessons | theirs.lessons).items())
    }
    return replace(ours, explored=max(ours.explored, theirs.explored), lessons=lessons)


def _unfinished(state: State) -> Iterable[AttemptResult]:
    # Imported late: it needs the lessons, which the hub doesn't load.
    from ratna_models.games.jewel_sorter.rules.game import unfinished

    return unfinished(state)


SECTION = GameSection("jewel-sorter", State, merge, migrations.ALL, unfinished=_unfinished)
