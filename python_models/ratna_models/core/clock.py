"""A stopwatch for active play."""

from collections.abc import Callable


class PlayClock:
    """Counts milliseconds while it runs. It starts stopped."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._banked = 0.0
        self._running_since: float | None = None

    @property
    def running(self) -> bool:
        return self._running_since is not None

    @property
    def elapsed_ms(self) -> int:
        lap = 0.0 if self._running_since is None else self._now() - self._running_since
        return round((self._banked + lap) * 1000)

    def start(self) -> None:
        if not self.running:
            self._running_since = self._now()

    def stop(self) -> None:
        self.set(self.elapsed_ms)
        self._running_since = None

    def set(self, elapsed_ms: int) -> None:
        self._banked = elapsed_ms / 1000
        if self.running:
            self._running_since = self._now()
