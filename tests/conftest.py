import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pytest
from hypothesis import settings
from PySide6.QtCore import QCoreApplication, QLoggingCategory, Qt

from kit.testing.robot import Robot, wait_until
from kit.testing.screen import private_screen, xvfb
from ratna_mela import command_line, display, renderer
from ratna_mela.application import Application
from ratna_mela.catalog import SECTIONS
from ratna_models.fair.state import FAIR, Fair
from ratna_models.profiles.preferences import Preferences
from ratna_models.storage.app_store import AppStore
from ratna_models.storage.save_folder import SaveFolder
from support.lab import Computer
from support.process import Puppet, environment
from support.pulse import Pulse

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--renderer", default="auto", help="as the app's own flag")


def pytest_collection_modifyitems(config, items):
    others = {"linux", "windows"} - {"windows" if sys.platform == "win32" else sys.platform}
    foreign = [item for item in items if any(map(item.get_closest_marker, others))]
    config.hook.pytest_deselected(items=foreign)
    items[:] = [item for item in items if item not in foreign]


@pytest.fixture(scope="session")
def qapp(tmp_path_factory, pytestconfig):
    """Qt on a screen of its own, with nothing read from or left in the user's folders."""
    home = tmp_path_factory.mktemp("home")
    os.environ.update(
        XDG_DATA_HOME=str(home),
        QML_DISK_CACHE_PATH=str(home / "qml"),
        LANGUAGE="en_US",
        # For Qt's own file dialog, which warns in the Windows style.
        QT_QUICK_CONTROLS_STYLE="Basic",
    )
    with ExitStack() as stack:
        stack.enter_context(private_screen())
        # The system's own file dialog would wait for a person.
        QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
        qt = display.connect()
        # Makes a connected method with no @Slot a warning: see docs/development.md.
        QLoggingCategory.setFilterRules("qt.pyside.libpyside.warning=true")
        qt.setQuitOnLastWindowClosed(False)
        qt.renderer = renderer.choose(pytestconfig.getoption("renderer"))
        yield qt
        qt.shutdown()


@pytest.fixture(autouse=True)
def _needs_opengl(request):
    if request.node.get_closest_marker("opengl"):
        chosen = request.getfixturevalue("qapp").renderer
        if chosen.software:
            pytest.skip(f"needs OpenGL: {chosen.detail}")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI skips nothing: {report.longrepr}"
    return report


@pytest.fixture
def open_store(qapp, tmp_path):
    """Opens the saves as a new start would, closing them first if they are open."""
    folders = []

    def reopen():
        if folders:
            folders.pop().close()
        folders.append(SaveFolder(tmp_path))
        store = AppStore(folders[0], SECTIONS)
        if not store.roster.profiles:
            store.add("Asha", "", "tiger", Preferences())
        return store

    yield reopen
    for folder in folders:
        folder.close()


@pytest.fixture
def computer(qapp):
    """Makes one, with these children on it."""
    with ExitStack() as stack:
        yield partial(Computer, stack)


@pytest.fixture
def spawn(qapp, tmp_path):
    """Starts the real command in a process of its own, on this test's saves."""
    puppets = []

    def spawn_app(*flags, mute=True, size="1024x600", **variables):
        usual = ["--renderer", "software", "--no-host", *(["--mute"] if mute else [])]
        usual += ["--size", size] if size else []
        puppets.append(Puppet(tmp_path, *usual, *flags, **variables))
        return puppets[-1]

    yield spawn_app
    for puppet in puppets:
        puppet.kill()


@pytest.fixture
def start(qapp, qtbot, tmp_path):
    """Starts the real app with these flags. Starting again closes it first, and keeps the saves."""
    running = []

    def start_app(*flags, size="1024x600", lang="en", gpu=False, mute=True, host=False):
        if running:
            running.pop().close()
        arguments = ["--seed", "1", *flags, *(["--mute"] if mute else [])]
        arguments += [] if host else ["--no-host"]
        arguments += ["--size", size] if size else []
        arguments += ["--lang", lang] if lang else []
        drawing = renderer.Renderer(False, "a GPU", True, True) if gpu else None
        running.append(Application(SaveFolder(tmp_path), command_line.parse(arguments), drawing))
        return Robot(running[0])

    yield start_app
    for application in running:
        application.close()


@pytest.fixture
def pulse(qapp):
    # Not under tmp_path, which can be too long for a socket's name.
    with tempfile.TemporaryDirectory() as folder:
        server = Pulse(folder)
        yield server
        server.stop()


@pytest.fixture
def desktop(tmp_path):
    """Openbox on a screen of its own. Gives the display's name, and xdotool for it."""
    if not (shutil.which("openbox") and shutil.which("xdotool")):
        pytest.skip("needs Openbox and xdotool")
    with xvfb("1024x600") as display:
        variables = environment(DISPLAY=display, HOME=str(tmp_path))
        ready = tmp_path / "ready"

        def xdotool(*words):
            return subprocess.check_output(["xdotool", *words], env=variables, text=True).strip()

        manager = subprocess.Popen(
            ["openbox", "--startup", f"touch {ready}"], env=variables, stderr=subprocess.DEVNULL
        )
        try:
            wait_until(ready.exists)
            yield display, xdotool
        finally:
            manager.terminate()
            manager.wait()


@pytest.fixture
def rich(start):
    """At the fair's gate, with tickets for everything."""

    def begin(fair=None, **options):
        robot = start(**options)
        robot.app.store.progress().put(FAIR, Fair(kept={"eva": 9999}).merged(fair or Fair()))
        robot.app.store.progressReplaced.emit()
        return robot

    return begin


@pytest.fixture
def open_sample(open_store, tmp_path):
    def open_named(name):
        shutil.copytree(Path(__file__).with_name("saves") / name, tmp_path, dirs_exist_ok=True)
        return open_store()

    return open_named
