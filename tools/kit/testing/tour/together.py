"""The scenes of two children at one screen."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import Any

from kit.testing.robot import Robot, wait_until
from kit.testing.tour.words import said
from ratna_models.games.jewel_sorter.rules.path.deal import NO_BOX
from ratna_models.profiles.profile import Profile

_FRIENDS = (
    Profile("friend1", "मीनाक्षी", avatar="peacock", last_played=date(2026, 1, 1)),
    Profile("friend2", "Ravi", avatar="elephant"),
)


def invite(robot: Robot, friend: str) -> None:
    robot.click(said("HubButtons", "Play together"))
    robot.click(friend)


def sort_one(duo: Any, seat: int) -> None:
    """Rightly, through the model."""
    path = (duo.hostSide, duo.friendSide)[seat].path
    duo.nextLesson(seat)
    if path.roundIsOver:
        path.nextRound()
    left = (x for x in enumerate(path.table.pieces) if x[0] not in path.placed)
    path.drop(*next((place, piece.box) for place, piece in left if piece.box != NO_BOX))


def fill_jar(duo: Any, seat: int = 0) -> None:
    """Only its last jewel is really sorted."""
    duo.keep(replace(duo.duo.round, jewels=duo.capacity - 1))
    sort_one(duo, seat)


def scenes(robot: Robot) -> Iterator[str]:
    store, friend = robot.app.store, _FRIENDS[0].name
    store.update(*_FRIENDS)
    invite(robot, friend)
    yield "together-games"
    duo = _open(robot, "JewelSorterCard", "Jewel Sorter")
    for turn in range(7):
        sort_one(duo, turn % 2)
    yield "together-jar"
    fill_jar(duo)
    robot.point(said("RoundCard", "Play again"))
    yield "together-won"
    robot.click(said("BackToHubButton", "Other games"))

    invite(robot, friend)
    duo = _open(robot, "EvaCard", "EVA: Crystal Journey")
    wait_until(lambda: not (duo.board.searching or duo.board.playback.busy))
    yield "together-eva"
    robot.click(said("HomeButton", "Home"))

    invite(robot, friend)
    duo = _open(robot, "GemFlipCard", "Gem Flip")
    duo.board.maker.press(6)
    duo.board.maker.press(18)
    yield "together-making"
    robot.click(said("MakerScreen", "My friend's turn"))
    yield "together-solving"
    robot.click(said("HomeButton", "Home"))

    robot.click(said("HubButtons", "Play together"))
    yield "together-friends"
    robot.keys("Esc")
    store.remove(*(each.id for each in _FRIENDS))


def _open(robot: Robot, card: str, title: str) -> Any:
    robot.click(said(card, title))
    return robot.app.games.current
