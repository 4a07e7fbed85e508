"""The `ratna-mela` command."""

import io
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from ratna_mela.catalog import GAME_IDS
from ratna_mela.command_line import PROGRAM, SPEAK, Options, UsageError, parse


def main(arguments: Sequence[str] | None = None) -> int:
    # A name or a path must never be what stops a message, whatever the console's encoding.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        options = parse(arguments)
        if options.list_games:
            print(*GAME_IDS, sep="\n")
            return 0
        return _run_command(options) if options.command else _start(options)
    except UsageError as error:
        return _fail(str(error), 2)
    except ImportError as error:
        return _fail(f"a library is missing: {error}", 1)


def _start(options: Options) -> int:
    # Imported here, so that flags work on a machine without the graphics libraries.
    from ratna_mela import display, launch, renderer, resources

    qt = display.connect()
    try:
        chosen = renderer.choose(options.renderer)
        if options.doctor:
            from ratna_mela import doctor

            return doctor.examine(chosen, _data_dir(options), options)
        return launch.play(qt, _data_dir(options), options, accelerated=chosen.accelerated)
    except (renderer.NoGpuError, resources.BrokenInstallError) as error:
        return _fail(str(error), 1)


def _run_command(options: Options) -> int:
    if options.command == SPEAK:
        from ratna_mela import voice

        return voice.serve()
    from ratna_mela import commands, resources

    _qt = commands.connect(options)
    try:
        if options.command == "levels":
            commands.list_levels(options)
        else:
            commands.run(_data_dir(options), options)
    except (commands.CommandError, resources.BrokenInstallError) as error:
        return _fail(str(error), 1)
    return 0


def _data_dir(options: Options) -> Path:
    usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation)
    return options.data_dir or Path(usual)


def _fail(message: str, status: int) -> int:
    print(f"{PROGRAM}: {message}", file=sys.stderr)
    return status
