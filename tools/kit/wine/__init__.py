"""The Windows build, under Wine. See docs/packaging.md."""

import os
from pathlib import Path, PureWindowsPath

from kit import ROOT

HOME = ROOT / ".wine"
PREFIX = HOME / "prefix"
PYTHON = HOME / "python"

# No Mono, Gecko, menu entries or sound card, and no debugger, with which a crash hangs for ever.
_OVERRIDES = "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe,winealsa.drv=;mscms=n;msvcp140_2=n,b"


def windows_path(path: Path) -> str:
    return str(PureWindowsPath("Z:", path))


def environment() -> dict[str, str]:
    ours = {
        "WINEPREFIX": str(PREFIX),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": _OVERRIDES,
        "WINEPATH": ";".join(map(windows_path, (PYTHON, PYTHON / "Library/bin"))),
        # Wine can't compile Qt Quick 3D's shaders for Direct3D.
        "QSG_RHI_BACKEND": "opengl",
        "QT_D3D_NO_VBLANK_THREAD": "1",
    }
    linux_only = ("PYTHONPATH", "VIRTUAL_ENV", "UV", "QT_QPA_PLATFORM", "LANGUAGE")
    merged = ours | {name: value for name, value in os.environ.items() if name not in linux_only}
    # Wine drops Qt's variables, unless they are passed in this way.
    passed = {f"WINE{name}": value for name, value in merged.items() if name.startswith("QT_")}
    # Wine reads file names by the locale.
    return merged | passed | {"WINEPREFIX": str(PREFIX), "LC_CTYPE": "C.UTF-8"}
