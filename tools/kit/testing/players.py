"""Makes move after move in any game, straight through its model, for ever."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from kit.testing.drivers import driver_of
from ratna_mela.catalog import FEATURES, GAMES, SECTIONS
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.profiles.preferences import Preferences
from ratna_models.shell.games_model import GamesModel
from ratna_models.storage.app_store import AppStore
from ratna_models.storage.save_folder import SaveFolder


class HasGames(Protocol):
    @property
    def games(self) -> GamesModel: ...


class Table(NamedTuple):
    store: AppStore
    games: GamesModel


@contextmanager
def without_window(data_dir: Path, seed: int = 1) -> Iterator[Table]:
    with closing(SaveFolder(data_dir)) as folder:
        store = AppStore(folder, SECTIONS)
        if not store.roster.profiles:
            store.add("Asha", "", "owl", Preferences())
        yield Table(store, GamesModel(store, GAMES, FEATURES, SeededRandom(seed).draw))


def begin(app: HasGames, game_id: str, *, hurried: bool = True) -> Callable[[], None]:
    """Opens the game, and gives its next move. Unless `hurried`, EVA's cascades play out."""
    driver, rng = driver_of(game_id), SeededRandom(1)
    app.games.close()
    app.games.open(game_id)
    game = app.games.current
    driver.prepare(game)

    def move() -> None:
        if hurried:
            driver.settle(game)
        driver.move(game, rng)

    return move


def tidy_up(app: HasGames) -> None:
    """What the window would do between two moves: play the cascade, and pause under a dialog."""
    game: Any = app.games.current
    driver_of(app.games.currentId).settle(game)
    game.setPaused(True)
