"""What every game saves: its stars, the play on the screen, and the plays that wait."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Generic, Protocol, Self, TypeVar

from ratna_models.core.checks import require, require_durations
from ratna_models.core.section import Section
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.results import AttemptResult, FirstTry, Outcome

# The best stars of each level that has been won, by its id.
Stars = dict[str, int]


def require_stars(stars: Stars) -> None:
    require(set(stars.values()) <= {1, 2, 3}, "1-3 stars for each level won")


def best_of(ours: Stars, theirs: Stars) -> Stars:
    better = {level: won for level, won in theirs.items() if won > ours.get(level, 0)}
    return dict(sorted((ours | better).items()))


class Mode(StrEnum):
    """Why a puzzle is being played."""

    CAMPAIGN = "campaign"
    # One generated puzzle after another, as in Gem Flip's Endless.
    PATH = "path"
    PUZZLE = "puzzle"
    DAILY = "daily"


class Attempt(Protocol):
    """A game's own record of the moves made at one puzzle."""

    @property
    def begun(self) -> bool: ...


A = TypeVar("A", bound=Attempt)


@dataclass(frozen=True)
class Play(Generic[A]):
    puzzle: Puzzle
    mode: Mode
    attempt: A
    active_ms: int = 0

    def __post_init__(self) -> None:
        require_durations(self.active_ms)

    @property
    def in_campaign(self) -> bool:
        return self.mode is Mode.CAMPAIGN

    def result(
        self,
        outcome: Outcome,
        *,
        hints: int = 0,
        stars: int = 0,
        score: int = 0,
        first_tries: tuple[FirstTry, ...] = (),
    ) -> AttemptResult:
        return AttemptResult(
            code=self.puzzle.code,
            level=self.puzzle.level_number if self.in_campaign else 0,
            outcome=outcome,
            hints=hints,
            first_tries=first_tries,
            stars=stars if outcome is Outcome.WON else 0,
            score=score,
            active_ms=self.active_ms,
            daily=self.puzzle.day,
        )


@dataclass(frozen=True)
class GameState(Generic[A]):
    """The hub reads this for every game, so nothing here may need a game's content."""

    stars: Stars = field(default_factory=dict)
    # A finished one stays while its result shows.
    play: Play[A] | None = None
    # The latest first.
    suspended: tuple[Play[A], ...] = ()
    # What a restart put aside, for as long as that can be taken back. It has no result yet.
    before_restart: Play[A] | None = None

    def __post_init__(self) -> None:
        require_stars(self.stars)

    @property
    def current(self) -> Play[A]:
        """For the rules, which are only asked about a state that has a play."""
        assert self.play
        return self.play

    @property
    def attempt(self) -> A:
        return self.current.attempt

    @property
    def plays(self) -> tuple[Play[A], ...]:
        return (self.play, *self.suspended) if self.play else self.suspended

    @property
    def begun(self) -> bool:
        return bool(self.play and self.play.attempt.begun)

    def with_attempt(self, attempt: A) -> Self:
        return replace(self, play=replace(self.current, attempt=attempt))

    def with_stars(self, stars: Stars) -> Self:
        return replace(self, stars=best_of(self.stars, stars))

    def caught_up_with(self, stars: Stars) -> Self:
        """With stars won elsewhere. An untouched level gives way to the next one to win."""
        merged = self.with_stars(stars)
        return merged if merged.stars == self.stars else merged.without_untouched_level()

    def without_untouched_level(self) -> Self:
        return self.keeping(lambda play: play.attempt.begun or not play.in_campaign)

    def without_plays(self, codes: Collection[str]) -> Self:
        return self.keeping(lambda play: play.puzzle.code not in codes)

    def keeping(self, wanted: Callable[[Play[A]], bool]) -> Self:
        """Only those of its plays."""
        return replace(
            self,
            play=self.play if self.play and wanted(self.play) else None,
            suspended=tuple(filter(wanted, self.suspended)),
        )


S = TypeVar("S", bound=GameState[Any])


@dataclass(frozen=True)
class GameSection(Section[S]):
    """Its key is the game's id. It merges the stars, and `merge` what is the game's own."""

    # The attempts under way whose tries a report should already count.
    unfinished: Callable[[S], Iterable[AttemptResult]] = lambda _: ()

    def merged(self, ours: S, theirs: S) -> S:
        return super().merged(ours.caught_up_with(theirs.stars), theirs)
