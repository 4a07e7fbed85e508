"""Makes move after move for two children, straight through their model, for ever."""

from collections.abc import Callable
from typing import Any

from kit.testing.drivers import driver_of
from kit.testing.tour.together import sort_one
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.shell.games_model import GamesModel


def begin(
    games: GamesModel, chooser: Any, game_id: str, friend_id: str, rng: SeededRandom
) -> Callable[[], None]:
    """Opens a round, if the two may play one, and gives its next move."""
    games.close()
    chooser.start(game_id, friend_id)

    def move() -> None:
        duo: Any = games.current
        if duo and duo.finished:
            duo.advance()
        elif duo:
            _MOVES[game_id](duo, rng)

    return move


def _sort(duo: Any, rng: SeededRandom) -> None:
    sort_one(duo, rng.below(2))


def _swap(duo: Any, rng: SeededRandom) -> None:
    if not duo.board.searching:
        duo.board.playback.skip()
        if not duo.finished:
            driver_of("eva").move(duo.board, rng)


def _flip(duo: Any, rng: SeededRandom) -> None:
    if duo.making:
        duo.board.maker.press(rng.below(9))
        duo.handOver()
    else:
        duo.board.press(duo.board.goodPress())


_MOVES = {"jewel-sorter": _sort, "eva": _swap, "gem-flip": _flip}
