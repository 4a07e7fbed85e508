"""What a session needs to know of a game. A game's moves are plain functions beside this."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any, Generic, NamedTuple

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.play.levels import Level, Thumbnail, Track
from ratna_models.play.puzzle import Puzzle, PuzzleKind, read_code
from ratna_models.play.results import AttemptResult, Result
from ratna_models.play.state import A, GameSection, Mode, Play, S, Stars


class Turn(NamedTuple, Generic[S]):
    """What a move gives."""

    state: S
    # The session sets this when the move finishes the play. A move sets it only for another play.
    result: AttemptResult | None = None
    # For a view that shows the move a step at a time.
    steps: Sequence[Any] = ()


class GameRules(ABC, Generic[S, A]):
    section: GameSection[S]
    campaign: Track[Level]
    # Levels outside the campaign. Ids differ between the tracks that keep their stars together.
    other_tracks: tuple[Track[Level], ...] = ()
    generated: tuple[PuzzleKind[object], ...] = ()
    # Whether the game rests on a menu of its own until a level is chosen.
    has_menu = False

    @abstractmethod
    def begin(self, puzzle: Puzzle, seeds: SeededRandom) -> A:
        """`seeds` is for a level that is dealt afresh each time."""

    @abstractmethod
    def fits(self, play: Play[A]) -> bool:
        """Whether a saved attempt is one that its puzzle allows."""

    @abstractmethod
    def finished(self, play: Play[A]) -> bool: ...

    @abstractmethod
    def result(self, play: Play[A]) -> AttemptResult | None:
        """What to record of a play that has just been finished, or is being given up."""

    def daily(self, day: date) -> Puzzle:
        """Only for a game that is in Today's Mela."""
        raise NotImplementedError(f"{self.section.key} has no daily puzzle")

    def mode_of(self, state: S, puzzle: Puzzle) -> Mode:
        if self.campaign.kind.makes(puzzle):
            return Mode.CAMPAIGN
        return Mode.DAILY if puzzle.day else Mode.PUZZLE

    def again(self, play: Play[A], seeds: SeededRandom) -> Play[A]:
        return replace(play, attempt=self.begin(play.puzzle, seeds), active_ms=0)

    def reopens_on(self, play: Play[A]) -> bool:
        """Whether the game comes back to this play, and not to its campaign."""
        return False

    def can_return_to(self, play: Play[A]) -> bool:
        """Whether a restart of this play, which is under way, can be taken back."""
        return False

    def following(self, state: S) -> Puzzle | None:
        """What a win leads on to, if anything."""
        if not state.current.in_campaign:
            return None
        level = self.campaign.after(self.campaign.level_of(state.current.puzzle))
        return self.campaign.puzzle_of(level) if level else None

    def stars_of(self, state: S, track: Track[Level]) -> Stars:
        return state.stars

    def with_stars(self, state: S, track: Track[Level], stars: Stars) -> S:
        """For a game that keeps a track's stars apart, this goes with `stars_of`."""
        return state.with_stars(stars)

    def next_step(self, state: S, track: Track[Level], today: date) -> Level:
        return track.next_to_win(self.stars_of(state, track))

    def thumbnail(self, level: Level) -> Thumbnail | None:
        """A teacher can set only a level that has one."""
        return None

    def crediting(self, state: S, win: Result) -> S:
        """With a level that the child won under another's name."""
        track = self.track_of(puzzle := read_code(win.code)) or self.campaign
        stars = {track.level_of(puzzle).id: win.stars}
        if track is self.campaign:
            return state.caught_up_with(stars)
        return self.with_stars(state, track, stars)

    def forgetting(self, state: S, puzzle: Puzzle, stars: int) -> S:
        """As if this level had had just these stars, or for 0 had never been won."""
        level_id = (self.track_of(puzzle) or self.campaign).level_of(puzzle).id
        others = {name: won for name, won in state.stars.items() if name != level_id}
        # A level that waits untouched was only opened by the win that is now gone.
        return replace(state, stars=others).without_untouched_level().with_stars({level_id: stars})

    @property
    def tracks(self) -> tuple[Track[Level], ...]:
        return self.campaign, *self.other_tracks

    @property
    def kinds(self) -> tuple[PuzzleKind[object], ...]:
        return (*(track.kind for track in self.tracks), *self.generated)

    def track_of(self, puzzle: Puzzle) -> Track[Level] | None:
        return next((track for track in self.tracks if track.kind.makes(puzzle)), None)

    def makes(self, puzzle: Puzzle) -> bool:
        return any(kind.makes(puzzle) for kind in self.kinds)

    def playable(self, play: Play[A]) -> bool:
        """False for a level of a later release, or a save that was edited."""
        in_its_mode = play.in_campaign == self.campaign.kind.makes(play.puzzle)
        return self.makes(play.puzzle) and in_its_mode and self.fits(play)
