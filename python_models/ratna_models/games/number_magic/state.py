"""Everything that Number Magic saves."""

from dataclasses import dataclass, field, replace

from ratna_models.core.checks import require_counts
from ratna_models.games.number_magic import migrations
from ratna_models.play import tickets
from ratna_models.play.state import GameSection, GameState
from ratna_models.play.summary import Counted, Summary

# The codes of a child's own tricks. A later one has a higher number.
Book = dict[str, int]
BOOK_PAGES = 8


@dataclass(frozen=True)
class Attempt:
    # A chain of sums on the glass card.
    stage: int = 1
    # A show: what deals its examples, the answer given in each scene, and the scene of each slip.
    seed: int = 0
    answers: tuple[int, ...] = ()
    slips: tuple[int, ...] = ()
    # The builder: the tiles that the child has laid, and whether an own trick is declared ready.
    tiles: tuple[str, ...] = ()
    ready: bool = False
    # The scenes, or the places in the chain, at which the child was shown what to do.
    helped: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        require_counts(self.seed, *self.answers, *self.slips, *self.helped)

    @property
    def begun(self) -> bool:
        return self.stage > 1 or bool(self.answers or self.slips or self.tiles)

    def helped_at(self, place: int) -> "Attempt":
        return replace(self, helped=tuple(sorted({*self.helped, place})))


@dataclass(frozen=True)
class State(GameState[Attempt]):
    performances: int = 0
    book: Book = field(default_factory=dict)

    def __post_init__(self) -> None:
        super().__post_init__()
        require_counts(self.performances, *self.book.values())


def joined(one: Book, other: Book) -> Book:
    """The latest tricks of both, oldest first. It is the same whichever book comes first."""
    pages = {code: max(one.get(code, 0), other.get(code, 0)) for code in one | other}
    return dict(sorted(pages.items(), key=lambda page: page[::-1])[-BOOK_PAGES:])


def summarize(state: State) -> Summary:
    return Summary(started=state.begun, done=state.performances, counts=Counted.TRICKS)


def earned(state: State) -> int:
    return tickets.of_stars(state.stars) + tickets.FIRST_WIN * (state.performances > 0)


def merge(ours: State, theirs: State) -> State:
    performances = max(ours.performances, theirs.performances)
    return replace(ours, performances=performances, book=joined(ours.book, theirs.book))


SECTION = GameSection("number-magic", State, merge, migrations.ALL)
