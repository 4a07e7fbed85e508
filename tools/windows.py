"""Sets up Wine and a Windows Python in .wine/, and then runs, tests or packages the app there.

It is for Debian and Ubuntu. See docs/packaging.md.
"""

import argparse
import os
import shutil
import sys

from kit import ROOT
from kit.setup import provide, run_in_project

_PROGRAMS = {
    "wine": ["wine", "wine64"],
    "makensis": ["nsis"],
    "x86_64-w64-mingw32-ld": ["binutils-mingw-w64-x86-64"],
}
_COMMANDS = {
    "run": "start the app; its flags follow",
    "test": "run the test suite; pytest's arguments follow",
    "package": "build the folder and the installer in dist/windows/; package.py's flags follow",
    "python": "run the Windows Python; its arguments follow",
    "wine": "run any Windows program, such as the installer",
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        "tools/windows.py",
        description="Runs the Windows build under Wine.",
        epilog="\n".join(f"{name:9}{purpose}" for name, purpose in _COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", choices=_COMMANDS)
    parser.parse_args(sys.argv[1:2])
    if sys.platform != "linux":
        sys.exit("This is for Linux. On Windows itself, use play.py, check.py and package.py.")
    provide([each for name in _PROGRAMS if not shutil.which(name) for each in _PROGRAMS[name]])
    # Not by a change of folder, which would change what a relative path in a flag means.
    os.environ["PYTHONPATH"] = str(ROOT / "tools")
    sys.exit(run_in_project(["python", "-m", "kit.wine", *sys.argv[1:]], for_checks=True))
