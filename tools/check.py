"""Sets up whatever is missing, then runs the linters, the type checker and all tests.

With --fix it first reformats the sources and brings the translation files up to date.
With --quick it runs only what takes about a minute.
"""

import sys

from kit import ROOT
from kit.setup import run_in_project

if __name__ == "__main__":
    command = ["--directory", str(ROOT / "tools"), "python", "-m", "kit.checks", *sys.argv[1:]]
    sys.exit(run_in_project(command, for_checks=True))
