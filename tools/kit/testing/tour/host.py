"""What a new player sees of Mitthu and the hand, by following it into each game."""

from collections.abc import Iterator

from kit.testing.non_reader import NonReader
from kit.testing.robot import Robot, wait_until
from ratna_mela.catalog import GAME_IDS

_MOVES = 4


def scenes(robot: Robot) -> Iterator[str]:
    child = NonReader(robot)
    wait_until(lambda: child.part("perch"))
    yield "host-greets"
    child.watch()
    yield "host-stalls"
    for game in GAME_IDS:
        robot.app.games.open(game)
        for move in range(_MOVES):
            child.watch()
            yield f"host-{game}-{move + 1}"
            child.copy()
        robot.app.games.leave()
