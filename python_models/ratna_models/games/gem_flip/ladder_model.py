"""The map of the pictures and of Endless's rungs, as QML sees it."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.games.gem_flip.content import CAMPAIGN, PICTURES, Picture
from ratna_models.games.gem_flip.rules import crowns, endless, ladder
from ratna_models.games.gem_flip.rules.board import TileKind
from ratna_models.games.gem_flip.state import Attempt, State
from ratna_models.play.game_model import GameModel
from ratna_models.qt.properties import expose, qml_property

QML_IMPORT_NAME = "Ratna.GemFlip"
QML_IMPORT_MAJOR_VERSION = 1


class Stop(NamedTuple):
    """A picture or a rung."""

    number: int
    # Its board as it begins: each cell's colour, or "" where it is dark. A rung has only a size.
    size: int
    colours: tuple[str, ...]
    open: bool
    passed: bool
    crowned: bool
    title: str = ""
    stars: int = 0
    brings: TileKind = TileKind.PLAIN


expose(QML_IMPORT_NAME, TileKind, Stop)


@QmlElement
class LadderModel(QObject):
    changed = Signal()

    def __init__(self, game: GameModel[State, Attempt]) -> None:
        super().__init__(game)
        self._game, self._session = game, game.session
        self._progress: object = None
        self._pictures: list[Stop] = []
        self._refresh()
        game.sessionChanged.connect(self._refresh)

    @qml_property(notify=changed)
    def pictures(self) -> list[Stop]:
        return self._pictures

    @qml_property(notify=changed)
    def nextPicture(self) -> int:
        return PICTURES.next_to_win(self._state.pictures).number

    @qml_property(notify=changed)
    def rungs(self) -> list[Stop]:
        reached, won = self._state.run.rung, self._state.crowns
        return [
            Stop(n + 1, size, (), n <= reached, n < reached, crowns.of_rung(n) in won)
            for n, (size, _) in enumerate(endless.RUNGS)
        ]

    @qml_property(notify=changed)
    def nextRung(self) -> int:
        return self._state.run.rung + 1

    @qml_property(notify=changed)
    def crownCount(self) -> int:
        return len(self._state.crowns)

    @qml_property(notify=changed)
    def crownedLevels(self) -> list[int]:
        """The numbers of those of the campaign."""
        return [
            level.number
            for level in CAMPAIGN.levels
            if crowns.of_level(CAMPAIGN.puzzle_of(level)) in self._state.crowns
        ]

    @Slot(int)
    def openPicture(self, number: int) -> None:
        if self._pictures[number - 1].open:
            self._game.open_puzzle(PICTURES.puzzle_of(PICTURES.levels[number - 1]))

    @Slot(int)
    def openRung(self, number: int) -> None:
        rung, seed = number - 1, self._session.seeds.draw() % endless.BOARD.seeds
        if rung == self._state.run.rung:
            self._game.commit(ladder.seed_run, seed)
            self._game.open_puzzle(self._state.run.puzzle)
        elif rung < self._state.run.rung:
            chosen = self._game.commit(ladder.replay, rung, seed).state.replay
            self._game.open_puzzle(chosen or self._state.run.puzzle)

    @property
    def _state(self) -> State:
        return self._session.state

    @Slot()
    def _refresh(self) -> None:
        """Most moves change nothing here, and then no picture is drawn again."""
        state = self._state
        progress = state.pictures, state.crowns, state.run.rung, self._session.options
        if progress != self._progress:
            self._progress = progress
            self._pictures = [self._stop(picture) for picture in PICTURES.levels]
            self.changed.emit()

    def _stop(self, picture: Picture) -> Stop:
        won, all_open = self._state.pictures, self._session.options.all_levels_open
        return Stop(
            picture.number,
            picture.layout.size,
            picture.colours,
            open=all_open or PICTURES.is_unlocked(picture, won),
            passed=picture.id in won,
            crowned=crowns.of_level(PICTURES.puzzle_of(picture)) in self._state.crowns,
            title=picture.title,
            stars=won.get(picture.id, 0),
            brings=ladder.brings(picture),
        )
