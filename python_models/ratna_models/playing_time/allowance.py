"""How long a child may play each day, how much of that is used, and when a new day begins."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date

from ratna_models.core.checks import require, require_durations
from ratna_models.core.edits import SECONDS_A_DAY
from ratna_models.core.section import Section
from ratna_models.play.ledger import believable
from ratna_models.profiles.profile import Profile

MINUTE_MS = 60_000
CHOICES = (10, 15, 20, 30, 45, 60, 90, 120, 180)
USUAL_MINUTES = 30
# A good clock may be put right by this much while the computer starts.
_DRIFT_SECONDS = 120


@dataclass(frozen=True)
class Reading:
    """The computer's two clocks at one instant."""

    day: date = date.min
    # Since midnight, by the clock that anyone can set.
    seconds: int = 0
    # Names one run of the clock that nobody can set, which has counted `uptime` seconds.
    boot: str = ""
    uptime: int = 0


@dataclass(frozen=True)
class Allowance:
    # For each day. 0 is no limit.
    minutes: int = 0
    used_ms: int = 0
    # What a grown-up has added, for today only.
    added_ms: int = 0
    # When the child last played.
    seen: Reading = Reading()
    # The uptime at which this day was first met, in the boot that `seen` names.
    began: int = 0

    def __post_init__(self) -> None:
        require(0 <= self.minutes <= 24 * 60, "a day's minutes")
        require_durations(self.used_ms, self.added_ms)

    @property
    def left_ms(self) -> int:
        """Below zero once the child has played on to finish a level."""
        return self.minutes * MINUTE_MS + self.added_ms - self.used_ms

    def at(self, now: Reading) -> "Allowance":
        """As it stands at that instant: unused again, if a day may have passed."""
        if self._has_lapsed(now):
            return Allowance(self.minutes, seen=now, began=now.uptime)
        return self if now.boot == self.seen.boot else replace(self, seen=now, began=now.uptime)

    def spend(self, milliseconds: int, now: Reading) -> "Allowance":
        today = self.at(now)
        return replace(today, used_ms=today.used_ms + milliseconds, seen=now)

    def add(self, minutes: int) -> "Allowance":
        """The child gets all of them, however far the last level ran over."""
        overrun = max(0, -self.left_ms)
        return replace(self, added_ms=self.added_ms + overrun + minutes * MINUTE_MS)

    def _has_lapsed(self, now: Reading) -> bool:
        """Where the clocks leave a doubt the child gains by it, or a lockout could last."""
        if now.day != self.seen.day:
            return True
        if now.boot == self.seen.boot:
            return now.uptime - self.began >= SECONDS_A_DAY
        # A computer that started before the last play ended has forgotten the time.
        started = now.seconds - now.uptime
        return not believable(now.day) or started < self.seen.seconds - _DRIFT_SECONDS


@dataclass(frozen=True)
class Allowances:
    by_id: dict[str, Allowance] = field(default_factory=dict)

    def of(self, child: Profile) -> Allowance:
        """A sync or a join may have given the child another id since it was set."""
        known = (self.by_id[each] for each in (child.id, *child.ids) if each in self.by_id)
        return next(known, Allowance())

    def put(self, child: Profile, allowance: Allowance) -> "Allowances":
        others = {key: each for key, each in self.by_id.items() if key not in child.ids}
        return Allowances(others | {child.id: allowance})

    def renamed(self, old_id: str, new_id: str) -> "Allowances":
        return Allowances({new_id if key == old_id else key: x for key, x in self.by_id.items()})

    def only(self, children: Iterable[Profile]) -> "Allowances":
        ids = {each for child in children for each in child.ids}
        return Allowances({key: each for key, each in self.by_id.items() if key in ids})


PLAYING_TIME = Section("playing-time", Allowances)
