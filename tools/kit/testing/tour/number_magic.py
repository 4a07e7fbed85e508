"""Number Magic's scenes."""

from collections.abc import Iterator
from typing import Any

from kit.testing.robot import Robot
from kit.testing.tour.words import help_scene, said, stall

# Between them they have every prop, and every way to answer.
_PLACES_SHOWN = {
    "cards-watch": (2, 5),
    "cards-rehearse": (5,),
    "dice-why": (2,),
    "nines-why": (3,),
    "1089-why": (3,),
    "1089-rehearse": (2,),
}


def scenes(robot: Robot) -> Iterator[str]:
    robot.click(stall("Number Magic"))
    yield "number-magic"
    yield from help_scene(robot, "number-magic")
    for source in ("START GAME", "NEXT ➜", "NEXT ➜", "NEXT ➜"):
        robot.click(said("TrickCard", source))
    yield "number-magic-last-step"
    robot.click(said("TrickCard", "Show the MAGIC ✨"))
    robot.find("✨ 8 ✨")
    yield "number-magic-answer"
    robot.click(said("TrickCard", "How does it work?"))
    robot.point("x → 2x → 2x+16 → x+8 → 8")
    yield "number-magic-explained"
    robot.keys("Esc")
    robot.click(said("TrickCard", "The workshop"))
    yield "number-magic-workshop"
    robot.click(said("WorkshopMap", "Another trick"))
    yield "number-magic-another"
    yield from _workshop_scenes(robot)
    robot.click(said("HomeButton", "Home"))


def _workshop_scenes(robot: Robot) -> Iterator[str]:
    game: Any = robot.app.games.current
    for show, places in _PLACES_SHOWN.items():
        game.openStone(show)
        for place in places:
            while game.show.place < place:
                game.show.answer(game.show.scene.wanted)
            robot.settle()
            yield f"number-magic-{show}-{place + 1}"
    game.openStone("halve-to-five")
    robot.settle()
    yield "number-magic-challenge"
    game.openStone("open-bench")
    for tile in ("*4", "+6", "/2", "-bag", "+5", "-bag"):
        game.builder.lay(tile)
    robot.settle()
    yield "number-magic-bench"
    robot.click(said("BuilderView", "It is ready"))
    robot.find(said("WinCard", "Perform it"))
    yield "number-magic-own-trick"
    robot.keys("Esc")
