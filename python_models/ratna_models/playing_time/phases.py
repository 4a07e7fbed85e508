"""The steps by which a day's play comes to its end."""

from enum import Enum, auto

from ratna_models.playing_time.allowance import MINUTE_MS

NOTICE_MS = 5 * MINUTE_MS
# For a level that is dragged out, and for a story or a Zen board, which has no end.
GRACE_MS = 5 * MINUTE_MS


class TimePhase(Enum):
    FREE = auto()
    NEARLY_OVER = auto()
    LAST_LEVEL = auto()
    LAST_MINUTE = auto()
    GOODBYE = auto()


def phase_of(left_ms: int | None, *, mid_level: bool) -> TimePhase:
    """`left_ms` is None where there is no limit."""
    if left_ms is None or left_ms > NOTICE_MS:
        return TimePhase.FREE
    if left_ms > 0:
        return TimePhase.NEARLY_OVER
    grace_left = GRACE_MS + left_ms
    if not mid_level or grace_left <= 0:
        return TimePhase.GOODBYE
    return TimePhase.LAST_LEVEL if grace_left > MINUTE_MS else TimePhase.LAST_MINUTE
