"""Gives back what starting up or a visitor's games used, so that a kiosk's day doesn't add up."""

import gc
from contextlib import suppress

from PySide6.QtQml import QQmlEngine


def release(engine: QQmlEngine) -> None:
    import ctypes

    engine.collectGarbage()
    gc.collect()
    # glibc keeps freed pages that lie between used ones until it is asked. Others lack the call.
    with suppress(AttributeError, OSError, TypeError):
        ctypes.CDLL(None).malloc_trim(0)
