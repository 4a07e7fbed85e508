"""The `ratna-mela` command."""

import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from ratna_mela.catalog import GAME_IDS
from ratna_mela.command_line import PROGRAM, Options, UsageError, parse


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        options = parse(arguments)
        if options.list_games:
            print(*GAME_IDS, sep="\n")
            return 0
        return _start(options)
    except UsageError as error:
        return _fail(str(error), 2)
    except ImportError as error:
        return _fail(f"a library is missing: {error}", 1)


def _start(options: Options) -> int:
    # Imported here, so that flags work on a machine without the graphics libraries.
    from ratna_mela import display, doctor, launch, renderer, resources

    qt = display.connect()
    data_dir = options.data_dir or _usual_data_dir()
    try:
        chosen = renderer.choose(options.renderer)
        if options.doctor:
            return doctor.examine(chosen, data_dir, options)
        return launch.play(qt, data_dir, options, accelerated=chosen.accelerated)
    except (renderer.NoGpuError, resources.BrokenInstallError) as error:
        return _fail(str(error), 1)


def _usual_data_dir() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation))


def _fail(message: str, status: int) -> int:
    print(f"{PROGRAM}: {message}", file=sys.stderr)
    return status
