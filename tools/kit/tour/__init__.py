"""Plays a new profile's way to every screen and dialog. The gallery and the tests both walk it."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from kit.robot import Robot
from kit.tour import eva, gem_flip, jewel_sorter, number_magic, shell, story_merge
from kit.tour.words import said
from ratna_mela.application import Application
from ratna_mela.command_line import Options
from ratna_models.storage.save_folder import SaveFolder

SIZES = ((360, 640), (800, 1280), (1024, 600), (1366, 768), (1920, 1080))


PARTS: dict[str, Callable[[Robot], Iterator[str]]] = {
    "shell": shell.scenes,
    "gem-flip": gem_flip.scenes,
    "jewel-sorter": jewel_sorter.scenes,
    "eva": eva.scenes,
    "story-merge": story_merge.scenes,
    "number-magic": number_magic.scenes,
}


def walk(folder: Path, options: Options, parts: list[str]) -> Iterator[tuple[str, Robot]]:
    """Stops at each scene, with its name."""
    with _running(folder, options) as robot:
        for part in parts:
            for scene in PARTS[part](robot):
                yield scene, robot
    if "shell" in parts:
        (folder / "settings.ini").write_text("[General]\nformat=9999\n")
        with _running(folder, options) as robot:
            yield "save-notice", robot
            robot.click(said("SaveFaultDialog", "OK"))
            yield "not-saving", robot


@contextmanager
def _running(folder: Path, options: Options) -> Iterator[Robot]:
    with closing(Application(SaveFolder(folder), options)) as application:
        yield Robot(application)
