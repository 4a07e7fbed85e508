"""Telling Wine from Windows, and faults that each system makes in its own way."""

import ctypes
import sys
from contextlib import contextmanager

import pytest

UNDER_WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")


def not_under_wine(cause):
    return pytest.mark.skipif(UNDER_WINE, reason=f"Wine {cause}")


@contextmanager
def unreadable(path):
    if sys.platform == "win32":
        import _winapi as windows

        # Shared with nobody.
        handle = windows.CreateFile(
            str(path), windows.GENERIC_READ, 0, windows.NULL, windows.OPEN_EXISTING, 0, windows.NULL
        )
        yield
        windows.CloseHandle(handle)
    else:
        path.chmod(0)
        yield
        path.chmod(0o600)
