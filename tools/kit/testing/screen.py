"""A screen for the tests and tools, on machines with or without one."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def private_screen(size: str = "2000x1400") -> Iterator[None]:
    """Points Qt at an Xvfb of our own, where no other window can take the keyboard.

    Without Xvfb it leaves the real screen in use, or failing that goes offscreen.
    """
    if sys.platform != "linux" or os.environ.get("QT_QPA_PLATFORM") == "offscreen":
        yield
    elif not shutil.which("Xvfb"):
        if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        yield
    else:
        with xvfb(size) as display:
            os.environ.update(DISPLAY=display, QT_QPA_PLATFORM="xcb")
            os.environ.pop("WAYLAND_DISPLAY", None)
            yield


@contextmanager
def xvfb(size: str, *flags: str) -> Iterator[str]:
    """Gives the display's name."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *flags]
    with subprocess.Popen(
        [*command, "-screen", "0", f"{size}x24"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        try:
            number = server.stdout.readline().decode().strip() if server.stdout else ""
            if not number:
                raise RuntimeError("Xvfb did not start")
            yield f":{number}"
        finally:
            server.terminate()
