"""The commands of tools/windows.py. They run inside the project's environment."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, TextIO

from kit import ROOT
from kit.packaging import DIST_VARIABLE, NAME, build
from kit.packaging.installers import windows
from kit.testing.screen import xvfb
from kit.wine import PYTHON, environment, install, windows_path


def _wine(*command: str) -> int:
    with _piped_to(sys.stdout) as out, _piped_to(sys.stderr) as errors:
        return subprocess.call(["wine", *command], env=environment(), stdout=out, stderr=errors)


@contextmanager
def _piped_to(stream: TextIO) -> Iterator[IO[bytes] | None]:
    """The Windows Python dies if its output is a file."""
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=stream) as copier:
        yield copier.stdin
        # A program that ours left running may hold the pipe open for ever.
        with suppress(subprocess.TimeoutExpired):
            copier.communicate(timeout=2)
        copier.kill()


def _python(*arguments: str) -> int:
    return _wine(str(PYTHON / "python.exe"), *arguments)


def _test(*arguments: str) -> int:
    os.chdir(ROOT)
    return _python("-m", "pytest", "-q", "-o", "cache_dir=.wine/pytest", *arguments)


def _package(*flags: str) -> int:
    """The setup is made by Linux's NSIS, since the one for Windows needs a 32-bit Wine."""
    os.environ[DIST_VARIABLE] = "dist/windows"
    if status := _python("-m", "kit.packaging", *(each for each in flags if each != "--installer")):
        return status
    if {"-h", "--help"} & set(flags):
        return 0
    setup = windows.make(ROOT / "dist/windows" / NAME)
    build.announce(setup)
    if "--verify" in flags:
        return _python("-m", "kit.packaging.installers.try_windows", windows_path(setup))
    return 0


@contextmanager
def _desktop(*, private: bool) -> Iterator[None]:
    if os.environ.get("DISPLAY") and not private:
        yield
        return
    with xvfb("2000x1400") as display:
        os.environ["DISPLAY"] = display
        with subprocess.Popen(
            ["openbox"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as manager:
            try:
                yield
            finally:
                # Wine's own programs outlive ours, and would keep to this screen.
                subprocess.call(["wineserver", "--kill"], env=environment())
                manager.kill()


def main(command: str, *arguments: str) -> int:
    commands = {
        "run": lambda *flags: _python("-m", "ratna_mela", *flags),
        "test": _test,
        "package": _package,
        "python": _python,
        "wine": _wine,
    }
    with _desktop(private=command in ("test", "package")):
        install.bring_up_to_date()
        return commands[command](*arguments)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
