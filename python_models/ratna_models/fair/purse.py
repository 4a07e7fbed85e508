"""A child's tickets: what their saves have earned, less what their things have cost.

Nothing is counted as it happens. So earlier progress is paid, a level pays once however often it is
played, and two computers agree as soon as their saves do.
"""

from collections.abc import Iterable
from typing import NamedTuple, Protocol, TypeVar

from ratna_models.core.section import Section
from ratna_models.fair.state import FAIR
from ratna_models.play import tickets
from ratna_models.play.game_entry import GameEntry
from ratna_models.play.stamps import STAMPS
from ratna_models.together.days import DAYS_TOGETHER

T = TypeVar("T")

# Of the first thing chosen, the second and so on, whichever they are. The last holds from then on.
_PRICES = (4, 16, 24, 30, 36)


class Saves(Protocol):
    def load(self, section: Section[T]) -> T: ...


class Purse(NamedTuple):
    earned: int
    things: int

    @property
    def price(self) -> int:
        return _price_after(self.things)

    @property
    def balance(self) -> int:
        """Tickets that were spent on two computers at once are made up by later ones."""
        return max(0, self.earned - sum(map(_price_after, range(self.things))))

    @property
    def affords(self) -> bool:
        return self.balance >= self.price


def purse_of(saves: Saves, catalog: Iterable[GameEntry]) -> Purse:
    days = saves.load(STAMPS).count + saves.load(DAYS_TOGETHER).count
    earned = sum(earned_in(game, saves) for game in catalog) + days * tickets.DAILY
    return Purse(earned, len(saves.load(FAIR).owned))


def earned_in(game: GameEntry, saves: Saves) -> int:
    """A game that is reset keeps its tickets, and doesn't earn them again."""
    return max(game.tickets(saves.load(game.section)), saves.load(FAIR).kept.get(game.id, 0))


def _price_after(things: int) -> int:
    return _PRICES[min(things, len(_PRICES) - 1)]
