"""Empty files that remember a PIN, whatever damage is done to settings.ini."""

import os
from contextlib import suppress
from pathlib import Path


class PinMarks:
    def __init__(self, folder: Path, *, settings_lost: bool) -> None:
        self._pin_mark = folder / "pin-set"
        self.had_pin = os.path.lexists(self._pin_mark)
        # For a folder from before that mark was kept, where nobody can know.
        self._loss_mark = folder / "settings-lost"
        # Both copies are set aside when neither is good.
        traces = (self._loss_mark, folder / "settings.ini.damaged-2")
        self.policy_was_lost = settings_lost or any(map(os.path.lexists, traces))

    def update(self, *, has_pin: bool) -> None:
        """Each start tries again, so a refusal can be let pass."""
        self.had_pin |= has_pin
        self.policy_was_lost &= not has_pin
        for mark, due in ((self._pin_mark, self.had_pin), (self._loss_mark, self.policy_was_lost)):
            with suppress(OSError):
                mark.touch() if due else mark.unlink(missing_ok=True)
