"""Number Magic's scenes."""

from collections.abc import Iterator

from kit.testing.robot import Robot
from kit.testing.tour.words import help_scene, said, stall


def scenes(robot: Robot) -> Iterator[str]:
    robot.click(stall("Number Magic"))
    yield "number-magic"
    yield from help_scene(robot, "number-magic")
    for source in ("START GAME", "NEXT ➜", "NEXT ➜", "NEXT ➜"):
        robot.click(said("TrickCard", source))
    yield "number-magic-last-step"
    robot.click(said("TrickCard", "Show the MAGIC ✨"))
    yield "number-magic-answer"
    robot.click(said("TrickCard", "How does it work?"))
    robot.point("x → 2x → 2x+16 → x+8 → 8")
    yield "number-magic-explained"
    robot.keys("Esc")
    robot.click(said("TrickCard", "Another trick"))
    yield "number-magic-another"
    robot.click(said("HomeButton", "Home"))
