"""Sets up whatever is missing and starts Ratna Mela. Flags go to the app: try --help."""

import sys

from kit.setup import run_in_project

if __name__ == "__main__":
    sys.exit(run_in_project(["ratna-mela", *sys.argv[1:]], for_checks=False))
