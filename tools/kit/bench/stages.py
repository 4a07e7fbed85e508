"""Run as a script: prints the time and memory after each stage of a start, as JSON."""

import json
import os
import sys
import time
from importlib import import_module
from pathlib import Path

_began = time.perf_counter()
_stages: dict[str, tuple[float, float]] = {}


def _mark(stage: str) -> None:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    _stages[stage] = 1000 * (time.perf_counter() - _began), pages * 4096 / 2**20


def _start(data_dir: Path, drawing: str) -> None:
    import_module("ratna_mela")
    import PySide6.QtQuick

    _mark("importing PySide6")
    from ratna_mela import application, command_line, display, renderer
    from ratna_models.storage.save_folder import SaveFolder

    _mark("importing the app")
    qt = display.connect()
    renderer.choose(drawing)
    _mark("the display and the renderer")
    app = application.Application(SaveFolder(data_dir), command_line.Options(size=(1280, 800)))
    _mark("fonts, saves and QML")

    def finish() -> None:
        _mark("the first frame")
        print(json.dumps(_stages), flush=True)
        os._exit(0)

    app.window.frameSwapped.connect(finish, PySide6.QtCore.Qt.ConnectionType.QueuedConnection)
    qt.exec()


if __name__ == "__main__":
    _start(Path(sys.argv[1]), sys.argv[2])
