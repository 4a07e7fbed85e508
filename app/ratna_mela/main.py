"""The `ratna-mela` command."""

import gc
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from ratna_mela import console
from ratna_mela.catalog import GAME_IDS
from ratna_mela.command_line import SPEAK, CommandError, Options, UsageError, parse

# A folder of this name beside the packaged program holds the saves, as on a USB stick.
PORTABLE_SAVES = "portable-saves"


def main(arguments: Sequence[str] | None = None) -> int:
    console.prepare()
    try:
        options = parse(arguments)
        if options.list_games:
            print(*GAME_IDS, sep="\n")
            return 0
        return _run_command(options) if options.command else _start(options)
    except UsageError as error:
        return _fail(str(error), 2)
    except ImportError as error:
        return _fail(f"a library is missing: {error}; install the app again", 1)


def _start(options: Options) -> int:
    # A start makes much and frees little. `launch` lets the collector go on afterwards.
    gc.disable()
    # Imported here, so that flags work on a machine without the graphics libraries.
    from ratna_mela import display, launch, renderer, resources

    qt = display.connect()
    try:
        chosen = renderer.choose(options.renderer)
        if options.doctor:
            from ratna_mela import doctor

            return doctor.examine(chosen, _data_dir(options), options)
        return launch.play(qt, _data_dir(options), options, chosen)
    except (renderer.NoGpuError, resources.BrokenInstallError) as error:
        return _fail(str(error), 1)


def _run_command(options: Options) -> int:
    if options.command == SPEAK:
        from ratna_mela import voice

        return voice.serve()
    from ratna_mela import commands, resources

    _qt = commands.connect(options)
    try:
        if options.command in ("levels", "lines"):
            commands.print_list(options)
        else:
            commands.run(_data_dir(options), options)
    except (CommandError, resources.BrokenInstallError) as error:
        console.complain(str(error), starting=False)
        return 1
    return 0


def _data_dir(options: Options) -> Path:
    if options.data_dir:
        return options.data_dir
    portable = Path(sys.executable).with_name(PORTABLE_SAVES)
    if getattr(sys, "frozen", False) and portable.is_dir():
        return portable
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation))


def _fail(message: str, status: int) -> int:
    console.complain(message)
    return status
