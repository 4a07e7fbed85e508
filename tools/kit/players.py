"""Makes move after move in any game, straight through its model, for ever."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from ratna_mela.catalog import GAMES, SECTIONS
from ratna_models.core.generator import Generator
from ratna_models.core.roster import Preferences
from ratna_models.eva.expeditions import EXPEDITION
from ratna_models.eva.matches import legal_swaps
from ratna_models.shell.games_model import GamesModel
from ratna_models.storage.app_store import AppStore
from ratna_models.storage.save_folder import SaveFolder
from ratna_models.story_merge import garden


class HasGames(Protocol):
    @property
    def games(self) -> GamesModel: ...


class Table(NamedTuple):
    store: AppStore
    games: GamesModel


@contextmanager
def without_window(data_dir: Path) -> Iterator[Table]:
    with closing(SaveFolder(data_dir)) as folder:
        store = AppStore(folder, SECTIONS)
        if not store.roster.profiles:
            store.add("Asha", "", "owl", Preferences())
        yield Table(store, GamesModel(store, GAMES, Generator(1).draw))


def begin(app: HasGames, game_id: str, *, hurried: bool = True) -> Callable[[], None]:
    """Opens the game, and gives its next move. Unless `hurried`, EVA's cascades play out."""
    app.games.close()
    app.games.open(game_id)
    game: Any = app.games.current
    dice = Generator(1)

    def flip() -> None:
        game.dismissVictory()
        game.press(dice.below(game.size**2)) if game.moves < 30 else game.restart()

    def sort() -> None:
        if not game.underWay or game.standing["finished"]:
            game.start(game.openLevels[-2])
        left = [n for n in range(game.level["count"]) if n not in game.standing["placed"]]
        game.drop(left[0], dice.below(3), False)

    def swap() -> None:
        if hurried:
            game.playback.skip()
        if game.outcome:
            game.restart()
        elif not game.playback.busy:
            game.swap(*dice.choice(legal_swaps(game.kinds)))

    def trick() -> None:
        game.restart() if game.revealed else game.advance()

    def merge() -> None:
        if game.dialog:
            game.dismissDialog()
        tiles, pairs = game.tiles, garden.GRID.pairs()
        game.move(*dice.choice([(a, b) for a, b in pairs if tiles[a] == tiles[b]] or pairs))

    if game_id == "eva":
        game.open_puzzle(EXPEDITION.puzzle(2, 1))
    moves = {"gem-flip": flip, "jewel-sorter": sort, "eva": swap, "number-magic": trick}
    return moves.get(game_id, merge)


def tidy_up(app: HasGames) -> None:
    """What the window would do between two moves: play the cascade, and pause under a dialog."""
    game: Any = app.games.current
    if app.games.currentId == "eva":
        game.playback.skip()
    game.setPaused(True)
