"""A stand-in for another computer: a copy of the folder, an empty home and no Python to find."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from kit.packaging import FOLDER, PROBE, console_program
from kit.testing.screen import xvfb


class FailedError(Exception):
    pass


@dataclass(frozen=True)
class Stage:
    folder: Path
    home: Path
    environment: dict[str, str]

    @property
    def program(self) -> Path:
        return console_program(self.folder)

    def run(self, *command: str | Path, **variables: str) -> str:
        """Gives what it printed."""
        ran = subprocess.run(
            command,
            env=self.environment | variables,
            cwd=self.home,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=300,
        )
        if ran.returncode:
            raise FailedError(f"status {ran.returncode}\n{ran.stdout}{ran.stderr}")
        return ran.stdout.strip()

    def probe(self, *arguments: str, **variables: str) -> str:
        return self.run(self.program.with_name(PROBE.name), *arguments, **variables)


@contextmanager
def staged() -> Iterator[Stage]:
    with ExitStack() as stack:
        top = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        # A space and Hindi in the path, as on a teacher's computer.
        folder, home = shutil.copytree(FOLDER, top / "नया folder", symlinks=True), top / "home"
        shutil.copy(PROBE, console_program(folder).parent)
        home.mkdir()
        environment = {"HOME": str(home), "PATH": str(home)}
        if sys.platform == "win32":
            places = ("USERPROFILE", "APPDATA", "LOCALAPPDATA", "TEMP")
            environment |= dict.fromkeys(places, str(home))
            needed = ("SYSTEMROOT", "QSG_RHI_BACKEND", "WINE")
            environment |= {key: text for key, text in os.environ.items() if key.startswith(needed)}
        elif sys.platform == "linux":
            environment |= {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "XDG_RUNTIME_DIR": str(top)}
            environment["DISPLAY"] = stack.enter_context(xvfb("1280x800"))
            environment["PULSE_SERVER"] = stack.enter_context(_pulse(top, environment))
        yield Stage(folder, home, environment)


@contextmanager
def running(
    *command: str | Path, environment: dict[str, str] | None
) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def installed(name: str) -> str:
    """A tool's whole path, since the stage has nothing on its PATH."""
    return shutil.which(name) or sys.exit(f"--verify needs {name}.")


@contextmanager
def _pulse(top: Path, environment: dict[str, str]) -> Iterator[str]:
    socket = top / "sound"
    with running(
        *(installed("pulseaudio"), "-n", "--exit-idle-time=-1", "--disable-shm"),
        *("-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"),
        *("-L", "module-null-sink sink_name=null norewinds=1"),
        environment=environment | {"HOME": str(top)},
    ) as server:
        while not socket.exists():
            if server.poll() is not None:
                sys.exit("PulseAudio did not start.")
            time.sleep(0.05)
        yield f"unix:{socket}"
