"""A child's fair and tickets, as QML sees them."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.fair import content, moves, purse
from ratna_models.fair.content import Layer, Movement, Outfit, Thing, Zone
from ratna_models.fair.state import EXTENT, FAIR, BodyPart, Fair
from ratna_models.play.game_entry import GameEntry
from ratna_models.qt.properties import expose, qml_property
from ratna_models.shell.games_model import GamesModel
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Fair"
QML_IMPORT_MAJOR_VERSION = 1


class Standing(NamedTuple):
    """Where a thing is: from 0 to 1 across its zone, and down it."""

    x: float
    y: float


expose(QML_IMPORT_NAME, Zone, Movement, BodyPart, Layer, Thing, Outfit, Standing)


@QmlElement
class FairModel(QObject):
    changed = Signal()
    ticketsChanged = Signal()

    def __init__(self, store: AppStore, games: GamesModel, catalog: Sequence[GameEntry]) -> None:
        super().__init__()
        self._store, self._games, self._catalog = store, games, catalog
        self._purse = purse.purse_of(store.progress(), catalog)
        self._earned_when_told = self._purse.earned
        games.currentChanged.connect(self._follow_game)
        games.resetting.connect(self._keep_tickets)

    @qml_property(notify=ticketsChanged)
    def tickets(self) -> int:
        return self._purse.balance

    @qml_property(notify=ticketsChanged)
    def price(self) -> int:
        return self._purse.price

    @qml_property(notify=ticketsChanged)
    def news(self) -> int:
        """The tickets that the open game has earned since the child was last told."""
        return max(0, self._purse.earned - self._earned_when_told)

    @qml_property(notify=ticketsChanged)
    def canChoose(self) -> bool:
        return self._purse.affords and not self.complete

    @qml_property(notify=changed)
    def complete(self) -> bool:
        owned = set(self._fair.owned)
        return bool(owned) and owned >= {*content.things(), *content.outfits()}

    @qml_property(notify=changed)
    def owned(self) -> list[str]:
        return list(self._fair.owned)

    @qml_property(notify=changed)
    def things(self) -> list[Thing]:
        """The child's own, apart from where they stand, so that moving one rebuilds none."""
        return moves.things_of(self._fair)

    @qml_property(notify=changed)
    def standings(self) -> list[Standing]:
        """Of each of `things`. One that is not yet placed waits where there is most room."""
        fair, found = self._fair, []
        for thing in self.things:
            spot = fair.spots.get(thing.id)
            x, y = (spot.x, spot.y) if spot else moves.free_spot(fair, thing)
            found.append(Standing(x / EXTENT, y / EXTENT))
        return found

    @qml_property(notify=changed)
    def inHand(self) -> str:
        thing = moves.in_hand(self._fair)
        return thing.id if thing else ""

    @qml_property(notify=changed)
    def outfit(self) -> list[str]:
        """What Mitthu wears on each `BodyPart`, or ""."""
        worn = (self._fair.wearing(part).outfit for part in BodyPart)
        return [each if each and each in content.outfits() else "" for each in worn]

    @qml_property(notify=changed)
    def thingsOnOffer(self) -> list[Thing]:
        return [each for each in content.things().values() if each.id not in self._fair.owned]

    @qml_property(constant=True)
    def outfits(self) -> list[Outfit]:
        return list(content.outfits().values())

    @Slot(str)
    def choose(self, chosen: str) -> None:
        """What was still in hand is put down where it waits, so that the new thing is held."""
        self._save(moves.choose(moves.put_all_down(self._fair), self._purse, chosen))

    @Slot(str, float, float)
    def place(self, thing_id: str, x: float, y: float) -> None:
        self._save(moves.place(self._fair, thing_id, round(x * EXTENT), round(y * EXTENT)))

    @Slot(str)
    def dress(self, outfit_id: str) -> None:
        self._save(moves.dress(self._fair, outfit_id))

    @Slot()
    def dismissNews(self) -> None:
        self._earned_when_told = self._purse.earned
        self.ticketsChanged.emit()

    def _refresh(self) -> None:
        self._count()
        self.dismissNews()
        self.changed.emit()

    @property
    def _fair(self) -> Fair:
        return self._store.progress().load(FAIR)

    def _save(self, fair: Fair) -> None:
        self._store.progress().put(FAIR, fair)
        self._store.folder.flush_quickly()
        self._refresh()

    @Slot()
    def _follow_game(self) -> None:
        if self._games.current:
            self._games.current.sessionChanged.connect(self._count)
        self._refresh()

    @Slot()
    def _count(self) -> None:
        before, self._purse = self._purse, purse.purse_of(self._store.progress(), self._catalog)
        if self._purse != before:
            self.ticketsChanged.emit()

    @Slot()
    def _keep_tickets(self) -> None:
        saves = self._store.progress()
        game = next(each for each in self._catalog if each.id == self._games.currentId)
        saves.put(FAIR, self._fair.merged(Fair(kept={game.id: purse.earned_in(game, saves)})))
