"""The places in a child's reach at which the monkey is let loose."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from kit.testing.endurance import any_puzzle, fairs
from kit.testing.robot import Robot
from kit.testing.tour import album, playing_time
from kit.testing.tour.words import said
from ratna_mela.application import Application
from ratna_mela.catalog import GAME_IDS, ROUNDS
from ratna_mela.command_line import Options
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.fair.state import FAIR, Fair
from ratna_models.playing_time.allowance import Allowances
from ratna_models.profiles.preferences import Preferences
from ratna_models.shell.admin_lock_model import store_pin
from ratna_models.storage.save_folder import SaveFolder

Bout = Callable[[Robot, SeededRandom], None]


@contextmanager
def opened(folder: Path, rng: SeededRandom) -> Iterator[Application]:
    options = Options(size=(360, 640), lang="en", seed=rng.draw(), mute=True)
    with closing(Application(SaveFolder(folder), options)) as app:
        # Then no gesture can open the corner, whose file dialogs lead out of the trial's folder.
        store_pin(app.store, "918273645546")
        for name in ("Asha", "रवि"):
            app.store.add(name, "", "owl", Preferences())
        yield app


def clear(robot: Robot) -> None:
    """Back to the hub, with no limit on anyone's time."""
    app = robot.app
    app.store.save_allowances(Allowances())
    app.playing_time.review()
    app.games.leave()
    # As a kiosk does between visitors, this closes the shell's dialogs.
    app.visit.ended.emit()
    robot.settle()
    if robot.sees(said("FairPage", "Sticker album")):
        robot.click(said("HomeButton", "Home"))


def _game(game_id: str, robot: Robot, _rng: SeededRandom) -> None:
    robot.app.games.open(game_id)


def _code(robot: Robot, rng: SeededRandom) -> None:
    if rng.chance(85):
        robot.app.puzzles.openCode(any_puzzle(rng).code)


def _together(robot: Robot, rng: SeededRandom) -> None:
    together: Any = robot.app.together.model
    together.refresh()
    together.start(rng.choice(ROUNDS).game_id, rng.choice(together.friends.rows).id)


def _fair(robot: Robot, rng: SeededRandom) -> None:
    app = robot.app
    app.store.progress().put(FAIR, Fair())
    fairs.give_tickets(app.store, rng.choice((200, 600, 2000)))
    for _ in range(rng.choice((0, 3, 40))):
        fairs.move(app.fair, rng)
    robot.click(said("HubButtons", "My fair"))
    if app.fair.canChoose and rng.chance(60):
        robot.click(said("FairPage", "Choose something"))


def _album(robot: Robot, _rng: SeededRandom) -> None:
    album.stamp_a_month(robot.app.store)
    album.open_album(robot)


def _goodbye(robot: Robot, rng: SeededRandom) -> None:
    """The time is up, or runs out within a second: in a game, with a friend or at the fair."""
    BOUTS[rng.choice((*GAME_IDS, "together", "fair"))](robot, rng)
    playing_time.leave_minutes(robot.app, rng.choice((0, 0.01)))


BOUTS: dict[str, Bout] = {
    **{game_id: partial(_game, game_id) for game_id in GAME_IDS},
    "together": _together,
    "code": _code,
    "fair": _fair,
    "album": _album,
    "goodbye": _goodbye,
}
