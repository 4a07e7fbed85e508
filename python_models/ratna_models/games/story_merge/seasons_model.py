"""Mira's seasons as QML sees them: the map, and the garden that is being played."""

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.games.story_merge import season_views
from ratna_models.games.story_merge.content import Token
from ratna_models.games.story_merge.content.seasons import (
    SEASONS,
    YEAR,
    Season,
    SeasonGarden,
    plot_of,
    season_of,
)
from ratna_models.games.story_merge.rules.game import next_garden
from ratna_models.games.story_merge.rules.seasons import moves, progress
from ratna_models.games.story_merge.rules.seasons.plot import (
    CAN,
    SPREAD_EVERY,
    STONE,
    WEED,
    Action,
    Step,
)
from ratna_models.games.story_merge.rules.seasons.progress import Progress
from ratna_models.games.story_merge.rules.seasons.tending import Tending
from ratna_models.games.story_merge.season_views import Advice, GardenRow, GardenView, OrderRow
from ratna_models.games.story_merge.state import Attempt, State
from ratna_models.play.game_model import GameModel
from ratna_models.qt.properties import expose, qml_property

QML_IMPORT_NAME = "Ratna.StoryMerge"
QML_IMPORT_MAJOR_VERSION = 1

_REFILLS_SHOWN = 3

expose(QML_IMPORT_NAME, Token, Season, GardenRow, OrderRow, GardenView, Advice)


@QmlElement
class SeasonsModel(QObject):
    """While none is being played, it describes the garden that was shown last, or the first."""

    changed = Signal()
    gardenChanged = Signal()
    # These tell of a move, in this order, once it has been saved.
    merged = Signal(int, int, int, arguments=["source", "target", "level"])
    swapped = Signal(int, int, arguments=["source", "target"])
    watered = Signal(int, int, int, int, arguments=["plant", "level", "can", "canTile"])
    pulled = Signal(int, int, arguments=["cell", "weedTile"])
    delivered = Signal(int, int, int, arguments=["cell", "tile", "want"])
    overgrown = Signal(int, arguments=["cell"])
    moved = Signal("QStringList", arguments=["ideas"])  # type: ignore[arg-type]
    refused = Signal(bool, arguments=["neighbours"])

    def __init__(self, game: GameModel[State, Attempt]) -> None:
        super().__init__(game)
        self._game = game
        first = YEAR.levels[0]
        self._now = Progress(first, plot_of(first), Tending(), plot_of(first).opening)
        self._follow_session()
        game.sessionChanged.connect(self._follow_session)

    @qml_property(notify=changed)
    def open(self) -> bool:
        """Whether the story shows the way here."""
        state = self._game.state
        return state.story_told or bool(state.stars) or self._game.session.options.all_levels_open

    @qml_property(notify=changed)
    def playing(self) -> bool:
        return isinstance(self._game.state.attempt, Tending)

    @qml_property(constant=True)
    def all(self) -> list[Season]:
        return [each.season for each in SEASONS]

    @qml_property(notify=changed)
    def gardens(self) -> list[GardenRow]:
        return [self._row(each) for each in YEAR.levels]

    @qml_property(notify=changed)
    def next(self) -> GardenRow:
        return self._row(next_garden(self._game.state.stars))

    @qml_property(notify=gardenChanged)
    def garden(self) -> GardenView:
        return season_views.garden_view(self._now.garden)

    @qml_property(notify=changed)
    def tiles(self) -> list[int]:
        return list(self._now.position.tiles)

    @qml_property(notify=changed)
    def rooted(self) -> list[int]:
        """The cells whose tiles can't be moved."""
        return [cell for cell, tile in enumerate(self.tiles) if tile in (STONE, WEED)]

    @qml_property(notify=changed)
    def filled(self) -> list[int]:
        """The wants that have been met, counted through all the orders."""
        return season_views.filled(self._now.plot.wanted, self._now.position.wanted)

    @qml_property(notify=changed)
    def refills(self) -> list[int]:
        used = self._now.position.refills_used
        return [self._now.plot.refill(used + ahead) for ahead in range(_REFILLS_SHOWN)]

    @qml_property(notify=changed)
    def movesLeft(self) -> int:
        return self._now.plot.moves_left(self._now.position)

    @qml_property(notify=changed)
    def threatened(self) -> int:
        """The cell that weeds will take in `spreadsIn` moves, or -1."""
        cell = self._now.position.threatened
        return -1 if cell is None or self._now.over else cell

    @qml_property(notify=changed)
    def spreadsIn(self) -> int:
        return SPREAD_EVERY - self._now.position.moves_made % SPREAD_EVERY

    @qml_property(notify=changed)
    def stars(self) -> int:
        """What this attempt has won."""
        return self._now.stars

    @qml_property(notify=changed)
    def advice(self) -> Advice:
        return season_views.advice(self._now)

    @Slot(str)
    def openGarden(self, garden_id: str) -> None:
        if self._row(YEAR[garden_id]).open:
            self._game.open_puzzle(YEAR.puzzle_of(YEAR[garden_id]))

    @Slot()
    def goOn(self) -> None:
        """To what follows a garden that is over, or else to the next one to win."""
        if self.playing and self._game.finished:
            self._game.advance()
        else:
            self.openGarden(self.next.id)

    @Slot(result="QList<int>")
    def goodMove(self) -> list[int]:
        """Better than `advice`, and slower. It is empty once the garden is over."""
        return list(self._now.hint or ())

    @Slot()
    def takeHint(self) -> None:
        self._game.commit(moves.take_hint)

    @Slot(int, int)
    def move(self, source: int, target: int) -> None:
        before = self._now
        if steps := self._game.commit(moves.move, source, target).steps:
            self._tell(before, steps[0], source, target)
        elif not before.over:
            self.refused.emit(before.plot.grid.adjacent(source, target))

    @Slot()
    def _follow_session(self) -> None:
        before, self._now = self._now, progress.of_play(self._game.state.current) or self._now
        if self._now.garden is not before.garden:
            self.gardenChanged.emit()
        self.changed.emit()

    def _tell(self, before: Progress, step: Step, source: int, target: int) -> None:
        tiles, wants = before.position.tiles, before.plot.wanted
        if step.action is Action.MERGE:
            self.merged.emit(source, target, tiles[source])
        elif step.action is Action.SWAP:
            self.swapped.emit(source, target)
        else:
            plant, can = (target, source) if tiles[source] == CAN else (source, target)
            self.watered.emit(plant, tiles[plant], can, CAN)
        for cell in step.pulled:
            self.pulled.emit(cell, tiles[cell])
        earlier = season_views.filled(wants, before.position.wanted)
        new = [want for want in self.filled if want not in earlier]
        # A move grows one plant, and the weeds that it pulls have a higher number than any plant.
        for (cell, tile), want in zip(
            step.delivered, sorted(new, key=wants.__getitem__), strict=True
        ):
            self.delivered.emit(cell, tile, want)
        if step.overgrown is not None:
            self.overgrown.emit(step.overgrown)
        self.moved.emit([str(idea) for idea in before.ideas_in(step)])

    def _row(self, garden: SeasonGarden) -> GardenRow:
        stars = self._game.state.stars
        is_open = YEAR.is_unlocked(garden, stars) or self._game.session.options.all_levels_open
        # A code may have led there.
        is_open = is_open or (self.playing and garden is self._now.garden)
        season = season_of(garden).id
        return GardenRow(
            garden.id,
            garden.number,
            garden.title,
            garden.gift,
            season,
            stars.get(garden.id, 0),
            is_open,
        )
