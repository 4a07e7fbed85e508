"""The linters and the other checks behind tools/check.py."""

import sys


def qt_tool(name: str) -> list[str]:
    """The command for one of PySide's tools, whose own scripts need not be on the PATH."""
    return [sys.executable, "-c", f"from PySide6.scripts.pyside_tool import {name}; {name}()"]
