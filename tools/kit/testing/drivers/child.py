"""The player of a driver's year, and the habits that all the games share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from kit.testing.robot import wait_until
from ratna_models.core.section import Section
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.play.puzzle import Puzzle, PuzzleKind, read_code
from ratna_models.play.stamps import STAMPS
from ratna_models.play.suspended import ROOM
from ratna_models.shell.games_model import GamesModel
from ratna_models.storage.app_store import AppStore

# One item after each call that may save. What the item is doesn't matter.
Moves = Iterator[object]

YEAR = 365
# A year from here holds a new year and a 29 February.
_FIRST_DAY = date(2027, 7, 1)


def expect(condition: object, wanted: str) -> None:
    if not condition:
        raise AssertionError(f"expected {wanted}")


@dataclass
class Child:
    """The app may be started again at any yield, so never hold `game` across one.

    The child is then back in the same puzzle, which begins anew if it had just been finished.
    """

    section: Section[Any]
    rng: SeededRandom
    store: AppStore
    games: GamesModel

    @property
    def game(self) -> Any:
        return self.games.current

    @property
    def state(self) -> Any:
        return self.store.progress().load(self.section)

    def enter(self) -> None:
        self.games.open(self.section.key)
        self.game.setPaused(False)

    def go_home_and_back(self) -> Moves:
        self.games.close()
        yield None
        self.enter()
        yield None

    def enter_code(self, puzzle: Puzzle) -> Moves:
        yield from self.go_home_and_back()
        yield self.game.open_puzzle(read_code(puzzle.code))

    def has_everywhere(self, stars: int) -> bool:
        """Whether every level has at least this many."""
        return all(level.stars >= stars for level in self.game.levels)

    def any_puzzle(self, kind: PuzzleKind[object]) -> Puzzle:
        return kind.puzzle(self.rng.below(kind.settings), self.rng.draw())

    def dailies(self, days: int, win: Callable[["Child"], Moves]) -> Moves:
        """Earns the stamps of this many days, spread over a year."""
        dates = [_FIRST_DAY + timedelta(n * max(days, YEAR) // days) for n in range(days)]
        for day in dates:
            yield from self.go_home_and_back()
            self.game.open_daily(day)
            self.wait_for_puzzle()
            yield None
            yield from win(self)
        stamps = self.store.progress().load(STAMPS)
        expect(all(stamps.has(self.section.key, day) for day in dates), "every day's stamp")

    def wait_for_puzzle(self) -> None:
        """A game may look for one between frames."""
        wait_until(lambda: not getattr(self.game, "searching", False))

    def leave_half_way(
        self,
        kind: PuzzleKind[object],
        begin: Callable[[Any], object],
        look: Callable[[Any], object],
    ) -> Moves:
        """Begins more puzzles than are kept. Those that are must `look` as they were left."""
        left: list[tuple[Puzzle, object]] = []
        for _ in range(ROOM + 1):
            puzzle = self.any_puzzle(kind)
            yield from self.enter_code(puzzle)
            yield begin(self.game)
            left.append((puzzle, look(self.game)))
        for puzzle, seen in left[-ROOM:]:
            yield from self.enter_code(puzzle)
            expect(look(self.game) == seen, f"{puzzle.code} as it was left")
