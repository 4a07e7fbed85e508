"""The NSIS setup. It can be made on Linux too, from a folder that was built under Wine."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from kit.packaging import DATA, NAME, icons
from ratna_mela import __version__
from ratna_mela.main import PORTABLE_SAVES


def make(folder: Path) -> Path:
    setup = folder.with_name(f"{NAME}-{__version__}-setup.exe")
    usual_place = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    compiler = shutil.which("makensis") or shutil.which("makensis", path=usual_place)
    if not compiler:
        sys.exit("--installer needs NSIS 3, whose makensis was not found.")
    with tempfile.TemporaryDirectory() as scratch:
        icons.write_all(Path(scratch))
        names = {
            "BANNER": Path(scratch, "banner.bmp"),
            "FOLDER": folder,
            "ICON": Path(scratch, f"{NAME}.ico"),
            "OUTPUT": setup,
            "SAVES": PORTABLE_SAVES,
            "VERSION": __version__,
        }
        flags = [f"-D{name}={value}" for name, value in names.items()]
        # NSIS for Windows makes only 32-bit setups, which a 64-bit Wine can't run.
        flags += [] if sys.platform == "win32" else ["-XTarget amd64-unicode"]
        command = [compiler, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *flags, str(DATA / "setup.nsi")]
        subprocess.run(command, check=True, env=os.environ | {"LC_CTYPE": "C.UTF-8"})
    return setup
