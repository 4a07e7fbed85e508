"""Two children at one game: their round, their sessions, and what a shared win pays."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from typing import Any, Final, Generic, TypeVar, cast

from ratna_models.core.section import Section
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.play.feature import Feature
from ratna_models.play.history import History
from ratna_models.play.results import AttemptResult, Outcome
from ratna_models.play.rules import GameRules
from ratna_models.play.session import Session
from ratna_models.play.state import A, GameSection, S
from ratna_models.profiles.profile import GUEST, Profile
from ratna_models.storage.app_store import AppStore
from ratna_models.together import friends
from ratna_models.together.days import DAYS_TOGETHER
from ratna_models.together.rounds import R, RoundSection

T = TypeVar("T")

# The host is the current player, who has invited the friend.
HOST: Final = 0
FRIEND: Final = 1
SEATS = (HOST, FRIEND)

# Gives what follows that child's own results.
FeaturesOf = Callable[[Profile], Sequence[Feature[Any]]]


class Duo(Generic[R]):
    """It takes up the round that the current player's saves hold."""

    def __init__(
        self, store: AppStore, section: RoundSection[R], seeds: SeededRandom, features: FeaturesOf
    ) -> None:
        self.store, self._section = store, section
        self._seeds, self._features = seeds, features
        host = store.progress()
        self.round = host.load(section)
        self.children = self._look_up()
        friend = self.children[FRIEND]
        # A kiosk's visitor has the guest's id too, and those files are the visitor's alone.
        self._saves = (host, None if friend.id == GUEST else store.progress(friend.id))
        # The seats of those to whom this round's win has brought tickets.
        self.paid: list[int] = []

    def language_of(self, seat: int) -> str:
        roster = self.store.roster
        if self._saves[seat]:
            roster = replace(roster, current_id=self.children[seat].id)
        return roster.preferences.language

    def own_session(self, seat: int, rules: GameRules[S, A]) -> Session[S, A]:
        """What is played in it counts as that child's own."""
        if (saves := self._saves[seat]) is None:
            return Session(rules, _InRound(self, decisive=False), self._seeds, time.monotonic)
        features = self._features(self.children[seat])
        return Session(rules, saves, self._seeds, time.monotonic, features)

    def shared_session(self, rules: GameRules[S, A]) -> Session[S, A]:
        """Its win is the round's. It touches neither child's own game."""
        return Session(rules, _InRound(self, decisive=True), self._seeds, time.monotonic)

    def keep(self, changed: R) -> None:
        """Saves the round, with the tickets if this has won it."""
        if changed.won != self.round.won:
            self.paid = [seat for seat in SEATS if changed.won and self._pay(seat)]
        self.round = changed
        self._write(changed)

    def part(self) -> None:
        """Nothing is left of a round that was won, so a guest's lessons go with it."""
        if self.round.won:
            self._write(self._section.kind())

    def follow_roster(self) -> bool:
        """Takes up new names and pictures. False if the friend's saves are no longer these."""
        before, now = self.children[FRIEND], self._look_up()
        self.children = now
        return (before.id, before.resets) == (now[FRIEND].id, now[FRIEND].resets)

    def _look_up(self) -> tuple[Profile, Profile]:
        roster, shown = self.store.roster, self.store.shows_profiles
        return roster.current, friends.find(roster, self.round.friend, names_shown=shown)

    def _pay(self, seat: int) -> bool:
        saves, game_id, today = self._saves[seat], self._section.game_id, self.store.today()
        if saves is None or saves.load(DAYS_TOGETHER).has(game_id, today):
            return False
        saves.put(DAYS_TOGETHER, saves.load(DAYS_TOGETHER).plus(game_id, today))
        return True

    def _write(self, value: R) -> None:
        self._saves[HOST].put(self._section, value)
        self.store.folder.flush_quickly()


class _InRound:
    """A session's store that keeps the state inside the round, and no result at all."""

    def __init__(self, duo: Duo[Any], *, decisive: bool) -> None:
        self._duo, self._decisive = duo, decisive

    @property
    def history(self) -> History:
        return History()

    @property
    def today(self) -> date:
        return self._duo.store.today()

    def load(self, section: Section[T]) -> T:
        state = self._duo.round.state if isinstance(section, GameSection) else None
        return cast("T", state or section.kind())

    def put(self, section: Section[T], value: T) -> None:
        """Only a feature would call it, and these sessions have none."""

    def save(self, game: GameSection[S], state: S, result: AttemptResult | None = None) -> None:
        wins = self._decisive and result is not None and result.outcome is Outcome.WON
        self._duo.keep(replace(self._duo.round, state=state, won=self._duo.round.won or wins))

    def file_results(self) -> None:
        """There are none."""
