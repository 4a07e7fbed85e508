"""One player's time with one game: what is being played, its clock, and saving each move."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from typing import Any, Concatenate, Generic, ParamSpec, Protocol, TypeVar

from ratna_models.core.clock import PlayClock
from ratna_models.core.section import Section
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.play import suspended
from ratna_models.play.feature import Feature
from ratna_models.play.history import History
from ratna_models.play.levels import Level
from ratna_models.play.puzzle import Puzzle, PuzzleKind
from ratna_models.play.results import AttemptResult
from ratna_models.play.rules import GameRules, Turn
from ratna_models.play.state import A, GameSection, Mode, Play, S
from ratna_models.profiles.policy import PlayOptions

P = ParamSpec("P")
T = TypeVar("T")


class Store(Protocol):
    """A player's saves."""

    @property
    def history(self) -> History: ...
    @property
    def today(self) -> date: ...
    def load(self, section: Section[T]) -> T: ...
    def put(self, section: Section[T], value: T) -> None: ...
    def save(self, game: GameSection[S], state: S, result: AttemptResult | None = None) -> None: ...
    def file_results(self) -> None: ...


class Session(Generic[S, A]):
    """It starts on the campaign, unless the rules say otherwise, with its clock stopped."""

    def __init__(
        self,
        rules: GameRules[S, A],
        store: Store,
        seeds: SeededRandom,
        now: Callable[[], float],
        features: Sequence[Feature[Any]] = (),
    ) -> None:
        self.rules, self.store, self.seeds = rules, store, seeds
        self.options = PlayOptions()
        self.clock = PlayClock(now)
        self._features = features
        saved = store.load(rules.section)
        self.state = replace(
            saved,
            play=self._if_playable(saved.play),
            suspended=tuple(filter(rules.playable, saved.suspended)),
            before_restart=self._if_playable(saved.before_restart),
        )
        self.clock.set(self.state.play.active_ms if self.state.play else 0)
        if not (self.state.play and rules.reopens_on(self.state.play)):
            self.open_campaign()

    @property
    def mode(self) -> Mode:
        return self.state.play.mode if self.state.play else Mode.CAMPAIGN

    @property
    def today(self) -> date:
        return self.store.today

    @property
    def finished(self) -> bool:
        return bool(self.state.play and self.rules.finished(self.state.play))

    @property
    def level(self) -> Level:
        """Where the campaign stands, even while something else is played."""
        campaign, play = self.rules.campaign, self._campaign_play(self.state)
        return campaign.level_of(play.puzzle) if play else campaign.next_to_win(self.state.stars)

    def is_open(self, level: Level) -> bool:
        """The level in hand is open too, since a code may have led there."""
        unlocked = self.rules.campaign.is_unlocked(level, self.state.stars)
        return unlocked or self.options.all_levels_open or level == self.level

    def left_half_way(self, kind: PuzzleKind[object], setting: int | None = None) -> Puzzle | None:
        return suspended.latest(self._worth_keeping(self.state), kind, setting)

    def commit(
        self, move: Callable[Concatenate[S, P], Turn[S]], *arguments: P.args, **named: P.kwargs
    ) -> Turn[S]:
        """Makes a move, and saves it with whatever it wins. A finished play takes no move."""
        before, was_finished = self._timed(), self.finished
        turn = move(before, *arguments, **named)
        if was_finished and turn.state.play != before.play:
            return Turn(before)
        if turn.state == before:
            return turn
        play = turn.state.play
        if play and not was_finished and self.rules.finished(play):
            turn = self._won(turn, play)
        if play and play.attempt.begun and play != before.play:
            self._move_on(turn.state, turn.result)
        else:
            self._save(turn.state, turn.result)
        return turn

    def open(self, puzzle: Puzzle) -> None:
        """Resumes it if it was left half way. A level opens past its lock."""
        state = self._timed()
        mode = self.rules.mode_of(state, puzzle)
        if mode is Mode.CAMPAIGN:
            displaced = self._campaign_play(state)
        else:
            displaced = next((each for each in state.plays if each.puzzle == puzzle), None)
        if displaced is None or displaced.puzzle != puzzle:
            fresh = Play(puzzle, mode, self.rules.begin(puzzle, self.seeds))
            self._switch(state, fresh, displaced, self._given_up(displaced))
        elif self.rules.finished(displaced):
            self._switch(state, self.rules.again(displaced, self.seeds), displaced)
        else:
            self._switch(state, displaced, displaced)

    def open_level(self, level: Level) -> None:
        """Unless it is locked."""
        if self.is_open(level):
            self.open(self.rules.campaign.puzzle_of(level))

    def open_campaign(self) -> None:
        state = self._timed()
        play = self._campaign_play(state)
        if play is None and not self.rules.has_menu:
            self.open_level(self.level)
        elif play is not state.play:
            self._switch(state, play, play)

    def restart(self) -> None:
        """Done twice, it still keeps the last attempt that was played."""
        state = self._timed()
        if (play := state.play) is None:
            return
        fresh = self.rules.again(play, self.seeds)
        if state.before_restart:
            self._save(replace(state, play=fresh))
        elif self._under_way(play) and self.rules.can_return_to(play):
            self._save(replace(state, play=fresh, before_restart=play))
        else:
            self._switch(state, fresh, play, self._given_up(play))

    def take_back(self) -> None:
        """Undoes a restart. Only the play comes back, and nothing that was spent on it."""
        if play := self.state.before_restart:
            self._save(replace(self.state, play=play, before_restart=None))

    def advance(self) -> None:
        """Goes on from a win to what follows it, or else to the same puzzle afresh."""
        if self.finished:
            self.open(self.rules.following(self.state) or self.state.current.puzzle)

    def put_away(self) -> None:
        """In a game that has a menu: goes from a win to the level that waits, or else there."""
        if self.finished:
            state = replace(self.state, play=None)
            waiting = self._campaign_play(state)
            self._switch(state, waiting, waiting)

    def pause(self) -> None:
        if self.clock.running:
            self.clock.stop()
            self._save(self._timed())
        self.store.file_results()

    def _if_playable(self, play: Play[A] | None) -> Play[A] | None:
        return play if play and self.rules.playable(play) else None

    def _timed(self) -> S:
        """The state, with the time now on the clock."""
        play = self.state.play
        return replace(self.state, play=play and replace(play, active_ms=self.clock.elapsed_ms))

    def _won(self, turn: Turn[S], play: Play[A]) -> Turn[S]:
        state, result = turn.state, self.rules.result(play)
        if result and (track := self.rules.track_of(play.puzzle)):
            level_id = track.level_of(play.puzzle).id
            before = self.rules.stars_of(self.state, track).get(level_id, 0)
            result = replace(result, stars_before=before)
            state = self.rules.with_stars(state, track, {level_id: result.stars})
        return Turn(state, result, turn.steps)

    def _under_way(self, play: Play[A]) -> bool:
        return play.attempt.begun and not self.rules.finished(play)

    def _given_up(self, play: Play[A] | None) -> AttemptResult | None:
        return self.rules.result(play) if play and self._under_way(play) else None

    def _campaign_play(self, state: S) -> Play[A] | None:
        return next((play for play in state.plays if play.in_campaign), None)

    def _worth_keeping(self, state: S) -> list[Play[A]]:
        return [play for play in state.plays if play.in_campaign or self._under_way(play)]

    def _switch(
        self,
        state: S,
        play: Play[A] | None,
        instead_of: Play[A] | None,
        result: AttemptResult | None = None,
    ) -> None:
        waiting = (each for each in self._worth_keeping(state) if each is not instead_of)
        self._move_on(replace(state, play=play, suspended=suspended.trimmed(waiting)), result)

    def _move_on(self, state: S, result: AttemptResult | None) -> None:
        """Saves, and records the attempt that a restart put aside: it is now over for good."""
        given_up = self._given_up(state.before_restart)
        if given_up and result:
            # A write holds one result, and a first move can win.
            self._save(replace(self.state, before_restart=None), given_up)
        self._save(replace(state, before_restart=None), result or given_up)

    def _save(self, state: S, result: AttemptResult | None = None) -> None:
        """The only write. A kill loses the whole of it or none."""
        self.state = state
        self.clock.set(state.play.active_ms if state.play else 0)
        if result:
            self._react(result)
        self.store.save(self.rules.section, state, result)

    def _react(self, result: AttemptResult) -> None:
        for feature in self._features:
            before = self.store.load(feature.section)
            after = feature.react(before, self.rules.section.key, result)
            if after != before:
                self.store.put(feature.section, after)
