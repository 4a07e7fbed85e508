"""Number Magic's scenes."""

from collections.abc import Iterator

from kit.robot import Robot
from kit.tour.words import said, stall


def scenes(robot: Robot) -> Iterator[str]:
    robot.click(stall("Number Magic"))
    yield "number-magic"
    for source in ("START GAME", "NEXT ➜", "NEXT ➜", "NEXT ➜"):
        robot.click(said("TrickCard", source))
    yield "number-magic-last-step"
    robot.click(said("TrickCard", "Show the MAGIC ✨"))
    yield "number-magic-answer"
    robot.click(said("HomeButton", "Home"))
    yield "hub-with-progress"
