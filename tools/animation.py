"""Plays the real window, and writes the README's animation and its picture of the hub.

uv run --with pillow tools/animation.py [--out docs/screenshots]
"""

import argparse
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen
from PySide6.QtQuick import QQuickItem
from PySide6.QtTest import QTest

from kit import ROOT
from kit.testing.robot import Name, Robot, spin, wait_until
from kit.testing.screen import private_screen
from kit.testing.tour import eva, fair, gem_flip, jewel_sorter, story_merge
from kit.testing.tour.words import open_on, said
from ratna_mela import command_line, display, renderer
from ratna_mela.application import Application
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.fair import content
from ratna_models.fair.state import FAIR
from ratna_models.games.eva import state as eva_state
from ratna_models.games.eva.rules.advice import greedy_swap
from ratna_models.games.eva.rules.game import objective_of
from ratna_models.games.gem_flip import state as gem_flip_state
from ratna_models.games.jewel_sorter import state as jewel_sorter_state
from ratna_models.games.story_merge import state as story_merge_state
from ratna_models.games.story_merge.rules.garden import GRID
from ratna_models.games.story_merge.story_merge_model import StoryMergeModel
from ratna_models.storage.save_folder import SaveFolder

_WINDOW = "1366x768"
_WIDTH = 800
_FRAME_MS = 80
_DRAG_FRAMES = 5
_SITTINGS = 40
_PAINTING_MS = 2000
_MOST_BYTES = 2_500_000
_LEFT = Qt.MouseButton.LeftButton
_PLAIN = Qt.KeyboardModifier.NoModifier

Target = Name | QQuickItem | QPoint
# A picture, and for how many milliseconds it was on the screen.
Frame = tuple[QImage, int]


class Camera:
    """Films only while it acts or waits, so the robot's searching is cut out."""

    def __init__(self, robot: Robot) -> None:
        self.robot = robot
        self.shots: list[list[Frame]] = []

    def cut(self) -> None:
        """Begins a shot, once the new screen is painted."""
        self.robot.settle()
        spin(_PAINTING_MS)
        self.shots.append([])

    def hold(self, milliseconds: int) -> None:
        while milliseconds > 0:
            milliseconds -= self._frame()

    def click(self, target: Target) -> None:
        point = self._point(target)
        QTest.mousePress(self.robot.window, _LEFT, _PLAIN, point)
        self._frame(point)
        QTest.mouseRelease(self.robot.window, _LEFT, _PLAIN, point)
        self._frame(point)

    def drag(self, source: Target, target: Target) -> None:
        begin, end = self._point(source), self._point(target)
        QTest.mousePress(self.robot.window, _LEFT, _PLAIN, begin)
        for step in range(1, _DRAG_FRAMES + 1):
            point = begin + (end - begin) * (step / _DRAG_FRAMES)
            QTest.mouseMove(self.robot.window, point)
            self._frame(point)
        QTest.mouseRelease(self.robot.window, _LEFT, _PLAIN, end)

    def _point(self, target: Target) -> QPoint:
        return target if isinstance(target, QPoint) else self.robot.point(target)

    def _frame(self, finger: QPoint | None = None) -> int:
        """A grab has no pointer in it, so a ring stands for the finger."""
        began = time.monotonic()
        picture = self.robot.window.grabWindow()
        if finger is not None:
            with QPainter(picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor("white"), 5))
                painter.setBrush(QColor(0, 0, 0, 70))
                painter.drawEllipse(finger, 22, 22)
        small = picture.scaledToWidth(_WIDTH, Qt.TransformationMode.SmoothTransformation)
        spin(max(2, _FRAME_MS - round((time.monotonic() - began) * 1000)))
        lasted = round((time.monotonic() - began) * 100) * 10
        self.shots[-1].append((small, lasted))
        return lasted


def main() -> None:
    parser = argparse.ArgumentParser(description="Writes play.gif and hub.png.")
    parser.add_argument("--out", type=Path, default=ROOT / "docs" / "screenshots")
    out: Path = parser.parse_args().out
    out.mkdir(parents=True, exist_ok=True)
    flags = ["--size", _WINDOW, "--lang", "en", "--seed", "1", "--mute", "--no-host"]
    with private_screen(_WINDOW), tempfile.TemporaryDirectory() as saves:
        qt = display.connect()
        # It draws quickly enough to be filmed on a computer with no GPU.
        renderer.choose("software")
        with closing(Application(SaveFolder(Path(saves)), command_line.parse(flags))) as app:
            camera = Camera(Robot(app))
            fair.grow(app, _SITTINGS)
            camera.cut()
            app.window.grabWindow().save(str(out / "hub.png"))
            camera.hold(1800)
            for scene in (_gem_flip, _jewel_sorter, _eva, _story_merge, _fair):
                scene(camera)
        _write(camera.shots, out / "play.gif")
        qt.shutdown()


def _gem_flip(camera: Camera) -> None:
    open_on(camera.robot.app, gem_flip_state.SECTION, gem_flip_state.State())
    gem_flip.flip(camera.robot, 0, 6)
    camera.cut()
    camera.hold(300)
    for cell in (12, 18, 24):
        camera.click(gem_flip.tile(cell))
        camera.hold(350)
    camera.hold(1100)


def _jewel_sorter(camera: Camera) -> None:
    robot, level = camera.robot, 2
    open_on(robot.app, jewel_sorter_state.SECTION, jewel_sorter.part_sorted(level, 1))
    camera.cut()
    camera.hold(300)
    for jewel, box in list(enumerate(jewel_sorter.right_boxes(level)))[1:4]:
        camera.drag(jewel_sorter.jewel(jewel), jewel_sorter.boxes(robot)[box])
        camera.hold(300)


def _eva(camera: Camera) -> None:
    game = eva.open_on(camera.robot.app, eva.at_level(2, 1, (3,)))
    game.dismissDialogue()
    camera.cut()
    camera.hold(300)
    for _ in range(2):
        wait_until(lambda: not game.playback.busy)
        assert game.state.current
        objective = objective_of(game.state.current.puzzle)
        for cell in greedy_swap(objective, game.state.attempt, SeededRandom(0)):
            camera.click(eva.cell_name(cell))
        camera.hold(900)


def _story_merge(camera: Camera) -> None:
    game = open_on(camera.robot.app, story_merge_state.SECTION, story_merge_state.State())
    assert isinstance(game, StoryMergeModel)
    camera.cut()
    camera.hold(300)
    for _ in range(2):
        twins = next((a, b) for a, b in GRID.pairs() if game.tiles[a] == game.tiles[b])
        camera.drag(*map(story_merge.tile, twins))
        camera.hold(400)


def _fair(camera: Camera) -> None:
    robot = camera.robot
    app = robot.app
    app.games.leave()
    # The games' scenes replaced the saves that the tickets are worked out from.
    fair.grow(app, _SITTINGS)
    saved = app.store.progress().load(FAIR)
    earned = eva_state.earned(app.store.progress().load(eva_state.SECTION))
    app.store.progress().put(FAIR, replace(saved, kept={"eva": earned + app.fair.price}))
    app.store.progressReplaced.emit()
    ground = (each for each in content.things().values() if each.zone is content.Zone.GROUND)
    thing = max((each for each in ground if each.id not in saved.owned), key=lambda x: x.size)
    robot.click(said("HubButtons", "My fair"))
    robot.click(said("FairPage", "Choose something"))
    robot.click(said("Fair", thing.name))
    camera.cut()
    camera.hold(600)
    robot.click(said("Shop", "I want this"))
    camera.cut()
    camera.hold(300)
    clearing = QPoint(app.window.width() // 5, app.window.height() * 4 // 5)
    camera.drag(said("Fair", thing.name), clearing)
    camera.hold(300)
    camera.click(said("Fair", thing.name))
    camera.hold(1500)


def _write(shots: list[list[Frame]], path: Path) -> None:
    first, *others = (picture for shot in shots for picture in _in_one_palette(shot))
    durations = [lasted for shot in shots for _, lasted in shot]
    first.save(path, save_all=True, append_images=others, duration=durations, loop=0)
    size = path.stat().st_size
    print(f"{path}: {len(durations)} frames, {sum(durations) / 1000:.1f} s, {size / 1e6:.2f} MB")
    if size > _MOST_BYTES:
        raise SystemExit(f"That is over {_MOST_BYTES / 1e6} MB. Shorten a scene.")


def _in_one_palette(shot: list[Frame]) -> Iterator[Image.Image]:
    """With one palette and no dithering, what stands still is stored only once."""
    pictures = [_to_pillow(picture) for picture, _ in shot]
    samples = (pictures[0], pictures[len(pictures) // 2], pictures[-1])
    width, height = pictures[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for row, sample in enumerate(samples):
        strip.paste(sample, (0, row * height))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    return (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures)


def _to_pillow(picture: QImage) -> Image.Image:
    rgb = picture.convertToFormat(QImage.Format.Format_RGB888)
    size = (rgb.width(), rgb.height())
    return Image.frombytes("RGB", size, bytes(rgb.constBits()), "raw", "RGB", rgb.bytesPerLine())


if __name__ == "__main__":
    main()
