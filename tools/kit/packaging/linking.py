"""Reads which libraries a binary links to."""

import re
import subprocess
import sys

from PyInstaller.depend.bindepend import get_imports


def direct_links(binary: str) -> list[str]:
    if sys.platform == "linux":
        # PyInstaller asks ldd here, which also lists all that the desktop's libraries link to.
        headers = subprocess.check_output(["objdump", "-p", binary], text=True)
        return re.findall(r"^\s*NEEDED\s+(\S+)", headers, re.MULTILINE)
    return [name for name, _ in get_imports(binary)]
