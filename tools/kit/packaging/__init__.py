"""Builds and verifies the folder that is handed out. See docs/packaging.md."""

import os
import sys
from pathlib import Path

from kit import ROOT

NAME = "ratna-mela"
MAC_APP = "Ratna Mela.app"
DATA = Path(__file__).with_name("data")
WORK = ROOT / "build" / f"package-{sys.platform}"
# tools/windows.py sets this, to keep its build apart from Linux's own.
DIST_VARIABLE = "RATNA_MELA_DIST"
FOLDER = ROOT / os.environ.get(DIST_VARIABLE, "dist") / NAME
# Where PyInstaller leaves an executable that the spec doesn't collect.
PROBE = WORK / NAME / ("probe.exe" if sys.platform == "win32" else "probe")


def console_program(folder: Path) -> Path:
    """The executable that can read and print in a terminal."""
    places = {"win32": f"{NAME}-console.exe", "darwin": f"{MAC_APP}/Contents/MacOS/{NAME}"}
    return folder / places.get(sys.platform, NAME)
