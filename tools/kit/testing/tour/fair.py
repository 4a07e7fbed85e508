"""A child's own fair: on the first day, after a month, and after a school year."""

from collections.abc import Iterator

from kit import fair_pace
from kit.testing.robot import Robot, descendants, wait_until
from kit.testing.states import MemoryStore
from kit.testing.tour.words import help_scene, said
from ratna_mela.application import Application
from ratna_models.fair import moves
from ratna_models.fair.state import FAIR


def scenes(robot: Robot) -> Iterator[str]:
    grow(robot.app, sittings=0)
    robot.click(said("HubButtons", "My fair"))
    yield "fair-empty"
    yield from help_scene(robot, "fair")
    robot.app.store.progress().put(FAIR, FAIR.kind(kept={"eva": robot.app.fair.price}))
    robot.app.store.progressReplaced.emit()
    robot.click(said("FairPage", "Choose something"))
    robot.click(said("Fair", "Carousel"))
    yield _painted(robot, "fair-shop")
    robot.click(said("Shop", "I want this"))
    yield _painted(robot, "fair-first-day")
    for name, sittings in (("month", 8), ("year", fair_pace.SITTINGS)):
        grow(robot.app, sittings)
        yield _painted(robot, f"fair-{name}")
        robot.click(said("HomeButton", "Home"))
        yield _painted(robot, f"hub-{name}")
        robot.click(said("HubButtons", "My fair"))
    robot.click(said("HomeButton", "Home"))
    grow(robot.app, sittings=0)


def grow(app: Application, sittings: int) -> None:
    """Gives the player a middling child's saves, with each thing where there was most room."""
    saves = MemoryStore()
    fair_pace.year(fair_pace.ABILITIES[1], 1, saves, sittings)
    saves.put(FAIR, moves.put_all_down(saves.load(FAIR)))
    for section in app.store.sections:
        app.store.progress().put(section, saves.load(section))
    app.store.progressReplaced.emit()


def _painted(robot: Robot, name: str) -> str:
    """The things are made and painted between frames."""

    def busy() -> bool:
        items = descendants(robot.window.contentItem())
        waiting = (x for x in items if x.property("asynchronous") and x.property("progress") == 0)
        return any(not each.property("source").isEmpty() for each in waiting)

    robot.settle()
    wait_until(lambda: not busy())
    robot.settle()
    return name
