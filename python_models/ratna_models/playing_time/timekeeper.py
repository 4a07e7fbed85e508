"""Charges the time that passes to whoever is playing, and saves it."""

from collections.abc import Sequence

from ratna_models.playing_time import clocks
from ratna_models.profiles.profile import Profile
from ratna_models.storage.app_store import AppStore

# How often `settle` is due, and so the most that a kill can lose.
TICK_MS = 10_000
# A longer gap means that the computer slept, which some systems' steady clocks count.
_LONGEST_GAP_MS = 2 * TICK_MS


class Timekeeper:
    def __init__(self, store: AppStore) -> None:
        self._store = store
        self._playing: set[str] = set()
        self._since = clocks.steady()

    def settle(self, playing: Sequence[Profile]) -> None:
        """Charges those who have played since the last call. From now on it is these who play."""
        now, charged = clocks.steady(), self._playing
        passed = min(round(1000 * (now - self._since)), _LONGEST_GAP_MS)
        self._since, self._playing = now, {each.id for each in playing}
        if not charged:
            return
        allowances, reading = self._store.allowances, clocks.read(self._store.today())
        for child in self._store.roster.players:
            if child.id in charged and (theirs := allowances.of(child)).minutes:
                allowances = allowances.put(child, theirs.spend(passed, reading))
        self._store.save_allowances(allowances)

    def left_ms(self, child: Profile) -> int | None:
        """None where there is no limit."""
        saved = self._store.allowances.of(child)
        if not saved.minutes:
            return None
        today = saved.at(clocks.read(self._store.today()))
        self._store.save_allowances(self._store.allowances.put(child, today))
        return today.left_ms
