"""Where messages go: to the terminal, or into a message box for someone who has none."""

import io
import os
import shutil
import subprocess
import sys

from ratna_mela.command_line import PROGRAM

_TITLE = "Ratna Mela · रत्न मेला"
# Not through the translator, which may be what is broken.
_CANNOT_START = "रत्न मेला शुरू नहीं हो सका।\nRatna Mela could not start."
# Read now, because Qt removes these as it starts.
_HAD_STARTUP_ID = bool({"DESKTOP_STARTUP_ID", "XDG_ACTIVATION_TOKEN"} & os.environ.keys())
_WINDOWS_IN_FRONT, _WINDOWS_ERROR_ICON = 0x10000, 0x10


def prepare() -> None:
    """A name or a path must never be what stops a message, whatever the console's encoding."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # A pipe there has a code page with no Hindi.
        if sys.platform == "win32" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def is_missing() -> bool:
    """Whether the app was started by a click, so that nobody will read what it prints."""
    if sys.stderr is None:
        return True
    if sys.stderr.isatty():
        return False
    if sys.platform == "darwin":
        return os.getppid() == 1
    # Linux's menus leave one of these marks.
    by_gio = os.environ.get("GIO_LAUNCHED_DESKTOP_FILE_PID") == str(os.getpid())
    return by_gio or _HAD_STARTUP_ID


def complain(cause: str, *, starting: bool = True) -> None:
    """A command that opens no window may be run by a schedule, so it never waits at a box."""
    if sys.stderr:
        print(f"{PROGRAM}: {cause}", file=sys.stderr, flush=True)
    if starting and is_missing():
        show_box(f"{_CANNOT_START}\n\n{cause}", fault=True)


def show_box(text: str, *, fault: bool) -> None:
    """The system's own, since Qt may be what has failed."""
    if sys.platform == "win32":
        import ctypes

        style = _WINDOWS_IN_FRONT | _WINDOWS_ERROR_ICON * fault
        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, style)
        return
    alert = ("on run argv", "display alert (item 1 of argv) message (item 2 of argv)", "end run")
    programs = (
        ["osascript", *(part for line in alert for part in ("-e", line)), _TITLE, text],
        ["zenity", "--error" if fault else "--info", "--no-markup", "--text", text],
        ["kdialog", "--title", _TITLE, "--error" if fault else "--msgbox", text],
        ["xmessage", "-center", text],
    )
    if command := next((each for each in programs if shutil.which(each[0])), None):
        subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
