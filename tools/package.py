"""Sets up whatever is missing, then builds dist/ratna-mela/, which runs without Python.

With --installer it also makes the installer, and with --verify it tries both.
See docs/packaging.md.
"""

import shutil
import sys

from kit import ROOT
from kit.packaging import flags
from kit.setup import provide, run_in_project

if __name__ == "__main__":
    options = flags.parse()
    verify = options.verify
    if sys.platform == "linux":
        programs = {"objdump": "binutils"}
        if verify:
            programs |= {"strace": "strace", "desktop-file-validate": "desktop-file-utils"}
        if verify and options.installer:
            programs |= {"debootstrap": "debootstrap"}
        provide([package for name, package in programs.items() if not shutil.which(name)])
    where = ["--group", "package", "--directory", str(ROOT / "tools")]
    command = [*where, "python", "-m", "kit.packaging", *sys.argv[1:]]
    sys.exit(run_in_project(command, for_checks=verify))
