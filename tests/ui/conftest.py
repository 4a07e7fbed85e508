import pytest

from kit.robot import Robot
from ratna_mela import command_line
from ratna_mela.application import Application
from ratna_models.storage.save_folder import SaveFolder


@pytest.fixture
def start(qapp, qtbot, tmp_path):
    """Starts the real app with these flags. Starting again closes it first, and keeps the saves."""
    running = []

    def start_app(*flags, size="1024x600", lang="en", accelerated=False):
        if running:
            running.pop().close()
        arguments = ["--seed", "1", "--mute", *flags]
        arguments += ["--size", size] if size else []
        arguments += ["--lang", lang] if lang else []
        running.append(
            Application(
                SaveFolder(tmp_path), command_line.parse(arguments), accelerated=accelerated
            )
        )
        return Robot(running[0])

    yield start_app
    for application in running:
        application.close()
