"""What the scenes share: naming things in the language on show, and opening a game on a save."""

import re
from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication

from kit.testing.robot import Robot
from ratna_mela.application import Application
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.state import GameSection, S
from ratna_models.shell.games_model import AnyGame


def said(context: str, source: str, *arguments: object) -> str:
    """A QML file's text, in the language now on show."""
    text = QCoreApplication.translate(context, source)
    for number, argument in enumerate(arguments, 1):
        text = text.replace(f"%{number}", str(argument))
    return text


def stall(title: str) -> re.Pattern[str]:
    return re.compile(f"{re.escape(title)}: .*")


def open_on(app: Application, section: GameSection[S], state: S) -> AnyGame | None:
    """Opens a game on this save."""
    app.games.leave()
    app.store.progress().save(section, state)
    app.games.open(section.key)
    return app.games.current


def open_puzzle(app: Application, puzzle: Puzzle) -> AnyGame | None:
    app.games.leave()
    app.puzzles.openCode(puzzle.code)
    return app.games.current


def help_scene(robot: Robot, name: str) -> Iterator[str]:
    robot.click(said("HelpButton", "How to play"))
    yield f"{name}-help"
    robot.keys("Esc")
