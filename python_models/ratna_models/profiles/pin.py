"""The PIN that locks the admin menu."""

import re
from dataclasses import dataclass

from ratna_models.core.checks import require
from ratna_models.profiles.names import name_key

SHORTEST, LONGEST = 4, 12
_ROUNDS = 200_000
_FREE_TRIES = 2
_LONGEST_WAIT_SECONDS = 300


def digits(typed: str) -> str | None:
    """The PIN in 0-9, whatever script it was typed in. None if it is no PIN."""
    plain = name_key(typed).replace(" ", "")
    return plain if re.fullmatch(f"[0-9]{{{SHORTEST},{LONGEST}}}", plain) else None


@dataclass(frozen=True)
class Pin:
    salt: bytes
    digest: bytes
    rounds: int = _ROUNDS
    # Saved, so that restarting the app gives no fresh tries.
    wrong_tries: int = 0

    def __post_init__(self) -> None:
        require(1 <= self.rounds <= 50 * _ROUNDS and self.wrong_tries >= 0, "a usable PIN")

    @classmethod
    def of(cls, pin_digits: str, salt: bytes) -> "Pin":
        return cls(salt, _digest(pin_digits, salt, _ROUNDS))

    def accepts(self, typed: str) -> bool:
        return _digest(digits(typed) or "", self.salt, self.rounds) == self.digest

    @property
    def wait_seconds(self) -> int:
        """5 after the third wrong try, and twice as long after each further one."""
        over = min(self.wrong_tries - _FREE_TRIES, 10)
        return min(5 << (over - 1), _LONGEST_WAIT_SECONDS) if over > 0 else 0


def _digest(pin_digits: str, salt: bytes, rounds: int) -> bytes:
    # Imported late: it loads OpenSSL, which no start needs.
    import hashlib

    return hashlib.pbkdf2_hmac("sha256", pin_digits.encode(), salt, rounds)
