"""Telling what draws, and doing without 3D where it fails."""

import re
import subprocess
from xml.sax.saxutils import escape

import pytest
from PySide6.QtCore import QObject
from PySide6.QtQuick import QQuickItem

from kit.checks import qt_tool
from kit.testing.robot import wait_until
from ratna_mela import renderer
from ratna_models.shell.graphics_model import GraphicsModel
from support.process import run

FLAT = "Flat board in EVA (2D)"


@pytest.mark.parametrize(
    ("device", "version", "embedded", "software", "accelerated", "rich"),
    [
        ("Mesa Intel(R) HD Graphics 4000", (4, 2), False, False, True, True),
        ("llvmpipe (LLVM 15.0.6, 256 bits)", (4, 5), False, False, False, False),
        ("V3D 4.2", (3, 1), False, False, True, False),
        ("V3D 4.2", (3, 0), True, False, True, True),
        ("Mesa DRI Intel(R) G41", (2, 1), False, True, False, False),
        ("D3D12 (Microsoft Basic Render Driver)", (4, 1), False, False, False, False),
    ],
)
def test_what_an_opengl_driver_is_trusted_with(
    device, version, embedded, software, accelerated, rich
):
    chosen = renderer.of_opengl(device, version, embedded=embedded)
    assert (chosen.software, chosen.accelerated) == (software, accelerated)
    assert chosen.rich_lighting == rich
    assert device in str(chosen)


@pytest.mark.parametrize(
    ("device", "on_processor", "real"),
    [
        ("Intel(R) UHD Graphics 620", False, True),
        ("Microsoft Basic Render Driver", False, False),
        ("some other name", True, False),
    ],
)
def test_warp_is_not_taken_for_a_gpu(device, on_processor, real):
    chosen = renderer.of_direct3d(device, on_processor=on_processor)
    assert (chosen.accelerated, chosen.rich_lighting) == (real, real)
    assert ("done by the processor" in str(chosen)) != real


@pytest.fixture
def broken_shader(tmp_path_factory):
    """Resources that come before the app's own, in which only the crystals fail to compile."""
    folder = tmp_path_factory.mktemp("shader")
    (folder / "bad.frag").write_text("void MAIN() { FRAGCOLOR = no_such_thing; }")
    alias, source = "qml/Games/Eva/shaders/crystal.frag", escape(str(folder / "bad.frag"))
    listing = f'<RCC><qresource><file alias="{alias}">{source}</file></qresource></RCC>'
    (folder / "bad.qrc").write_text(listing)
    compile_it = [*qt_tool("rcc"), "--binary", folder / "bad.qrc", "-o", folder / "bad.rcc"]
    subprocess.run(compile_it, check=True)
    return {"RESOURCES_FIRST": str(folder / "bad.rcc")}


@pytest.mark.opengl
def test_a_failed_shader_brings_the_flat_board_which_stays_until_a_retry(spawn, broken_shader):
    flags = ("--game", "eva", "--lang", "en", "--renderer", "gpu")
    app = spawn(*flags, **broken_shader)
    wait_until(lambda: app.ask("board") == "flat")
    app.forget_complaints()
    app.kill()

    app = spawn(*flags)
    assert app.ask("board") == "flat"
    for step in ("Settings for Player", FLAT):
        app.click(step)
    wait_until(lambda: app.ask("board") == "proven")


@pytest.mark.opengl
def test_doctor_fails_on_an_empty_board(qapp, tmp_path, broken_shader):
    ran = run("--doctor", "--data-dir", tmp_path, module="support.puppet", **broken_shader)
    faults = [line for line in ran.stdout.splitlines() if line.startswith("FAULT")]
    assert (ran.returncode, len(faults)) == (1, 1)
    assert faults[0].startswith("FAULT eva: its 3D board is empty")


@pytest.mark.opengl
@pytest.mark.parametrize("gpu", [False, True])
def test_a_board_that_draws_is_kept(start, gpu):
    robot = start("--game", "eva", size="360x640", gpu=gpu)
    wait_until(lambda: robot.app.graphics.has_drawn_3d)
    assert any(each.inherits("QQuick3DViewport") for each in robot.window.findChildren(QQuickItem))


def test_a_failure_is_held_against_that_driver_only(open_store):
    def model(driver):
        return GraphicsModel(open_store(), driver, accelerated=True, rich_lighting=True)

    model("old").note3d(False)
    assert (model("old").failsAt3d, model("new").failsAt3d) == (True, False)


@pytest.mark.opengl
def test_leaving_eva_while_its_board_is_being_looked_at_is_no_error(start):
    robot = start("--game", "eva", size="360x640")
    (check,) = (
        x for x in robot.window.findChildren(QObject) if x.property("looksLeft") is not None
    )
    wait_until(lambda: check.property("looksLeft") == 0)
    check.triggered.emit()
    robot.window.grabWindow()
    robot.app.games.leave()
    robot.find(re.compile("Gem Flip.*"))
    robot.next_frame()
