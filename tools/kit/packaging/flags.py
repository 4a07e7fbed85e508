"""The flags of tools/package.py. Standard library only: they are read before the set-up."""

import argparse


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "tools/package.py", description="Builds dist/ratna-mela/, which runs without Python."
    )
    add = parser.add_argument
    add("--verify", action="store_true", help="try a copy of the folder, away from the project")
    add("--archive", action="store_true", help="also pack the folder into one file")
    add("--installer", action="store_true", help="also make a setup, a .deb or a .dmg")
    add("--no-build", action="store_true", help="use the folder that was built last")
    return parser.parse_args()
