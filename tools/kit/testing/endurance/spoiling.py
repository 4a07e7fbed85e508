"""Ways to spoil bytes, texts and JSON values."""

from collections.abc import Iterator
from typing import Any

from ratna_models.core.checks import COUNT_LIMIT
from ratna_models.core.seeded_random import SeededRandom

_ODD_VALUES: tuple[object, ...] = (
    *(None, True, -1, 0, 1, 2, 7, 63, 99, COUNT_LIMIT, 2**31, 2**63, -(2**40), 10**30, 1.5),
    *("", "x" * 300, "../up", "guest", "0001-01-01", "9999-12-31", [], {}, [[]], [0]),
)
_ODD_TEXTS = (
    *"\t\n\r,;|\"'.:-*# \0\x1f\x85\u200d\u2028\u202e\ufeff\u093e²①७🦜ﷺ",
    *("    ", "\n\n", "Name", "Class", "Section", "Total", "12.0", '="7"', "9" * 5000, "x" * 300),
)


def spoilt_bytes(good: bytes, rng: SeededRandom) -> bytes:
    at, noise = rng.below(len(good)), bytes(rng.below(256) for _ in range(rng.below(4)))
    return good[:at] + noise + rng.choice((b"", good[at:], good[at + 1 :], good[at + 9 :]))


def spoilt_text(text: str, rng: SeededRandom) -> str:
    for _ in range(1 + rng.below(6)):
        at = rng.below(len(text) + 1)
        text = text[:at] + rng.choice(_ODD_TEXTS) + text[at + rng.choice((0, 0, 1, 9, 999)) :]
    return text


def spoilt(whole: Any, rng: SeededRandom) -> Any:
    """Changes it in one place."""
    holder, key = rng.choice(list(_places(whole)))
    if rng.chance(15):
        del holder[key]
    elif isinstance(holder, list) and rng.chance(20):
        holder.append(holder[key])
    else:
        alike = [each for each in _ODD_VALUES if type(each) is type(holder[key])]
        holder[key] = rng.choice(alike if alike and rng.chance(80) else _ODD_VALUES)
    return whole


def _places(value: Any) -> Iterator[tuple[Any, Any]]:
    # Only the start of a list, or a board's cells would get nearly all the attention.
    keys = (
        value
        if isinstance(value, dict)
        else range(len(value))[:2]
        if isinstance(value, list)
        else ()
    )
    for key in keys:
        yield value, key
        yield from _places(value[key])
