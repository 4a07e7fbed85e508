"""Runs the app until it is closed, unless another copy already has its data folder."""

import gc
import sys
from contextlib import closing
from pathlib import Path

from PySide6.QtGui import QGuiApplication, QWindow

from ratna_mela.application import Application
from ratna_mela.command_line import PROGRAM, Options
from ratna_mela.frame_pacer import FramePacer
from ratna_mela.renderer import Renderer
from ratna_mela.signals import quitting_on_signals
from ratna_mela.single_copy import WakeListener, wake_first_copy
from ratna_models.storage.save_folder import SaveFolder


def play(qt: QGuiApplication, data_dir: Path, options: Options, renderer: Renderer) -> int:
    folder = SaveFolder(data_dir)
    # The bell finds a first copy on a read-only folder, and the lock one that is still starting.
    if wake_first_copy(data_dir) or folder.in_use_elsewhere:
        print(f"{PROGRAM}: already open with the saves in {data_dir}", file=sys.stderr)
        return 0
    with (
        quitting_on_signals(),
        closing(WakeListener(data_dir)) as listener,
        closing(Application(folder, options, renderer)) as application,
    ):
        lighten(application.window, accelerated=renderer.accelerated)
        listener.woken.connect(application.keeper.come_forward)
        return qt.exec()


def lighten(window: QWindow, *, accelerated: bool) -> None:
    """For a process that has this one window to its end, which the tests' has not."""
    # What the start has made stays, so no collection need ever look at it.
    gc.freeze()
    gc.enable()
    if not accelerated:
        FramePacer(window)
