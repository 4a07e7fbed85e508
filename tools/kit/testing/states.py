"""Game states made to order, and sessions that need no files."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Any, TypeVar

from ratna_mela.catalog import FEATURES
from ratna_models.core.section import Section
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.play.history import History
from ratna_models.play.results import AttemptResult
from ratna_models.play.rules import GameRules
from ratna_models.play.session import Session
from ratna_models.play.state import A, GameSection, Mode, Play, S, Stars

T = TypeVar("T")


def stars(rules: GameRules[Any, Any], earned: Sequence[int]) -> Stars:
    """Of the levels in order, with 0 for one that was skipped."""
    return {level.id: won for level, won in zip(rules.campaign.levels, earned, strict=False) if won}


def at_level(rules: GameRules[Any, A], number: int, attempt: A, active_ms: int = 0) -> Play[A]:
    return Play(
        rules.campaign.puzzle_of(rules.campaign.levels[number - 1]),
        Mode.CAMPAIGN,
        attempt,
        active_ms,
    )


class MemoryStore:
    def __init__(self) -> None:
        self.values: dict[str, Any] = {}
        self.results: list[AttemptResult] = []
        self.history = History()
        self.today = date(2027, 4, 1)

    def load(self, section: Section[T]) -> T:
        value: T = self.values.get(section.key) or section.kind()
        return value

    def put(self, section: Section[T], value: T) -> None:
        self.values[section.key] = value

    def save(self, game: GameSection[S], state: S, result: AttemptResult | None = None) -> None:
        self.put(game, state)
        self.results += [result] if result else []

    def file_results(self) -> None:
        """They stay in `results`."""


def session(
    rules: GameRules[S, A],
    state: S | None = None,
    *,
    seed: int = 1,
    now: Callable[[], float] = lambda: 0,
) -> Session[S, A]:
    store = MemoryStore()
    if state:
        store.put(rules.section, state)
    return Session(rules, store, SeededRandom(seed), now, FEATURES)
