"""Reads the computer's clocks."""

import time
from datetime import date, datetime
from functools import cache

from PySide6.QtCore import QSysInfo

from ratna_models.playing_time.allowance import Reading
from ratna_models.storage.ids import new_id


def steady() -> float:
    """Seconds on the clock that nobody can set."""
    return time.monotonic()


def read(today: date) -> Reading:
    now, (boot, zero) = datetime.now(), _boot()
    seconds = (now.hour * 60 + now.minute) * 60 + now.second
    return Reading(today, seconds, boot, int(steady() - zero))


@cache
def _boot() -> tuple[str, float]:
    """Its name, and where `steady` stood then. Windows names none, so this run stands for it."""
    name = bytes(QSysInfo.bootUniqueId().data()).decode("ascii", "ignore")
    return (name, 0.0) if name else (new_id(), time.monotonic())
