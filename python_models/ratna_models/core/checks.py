"""How a frozen value refuses to exist.

The same checks run when a value is made and when it is read, so whatever is saved can be loaded.
"""

# Qt's integers have 32 bits, and this leaves them room to count on.
COUNT_LIMIT = 999_999_999


def require(condition: bool, rule: str) -> None:
    if not condition:
        raise ValueError(f"expected {rule}")


def require_counts(*counts: int) -> None:
    within = not counts or (min(counts) >= 0 and max(counts) <= COUNT_LIMIT)
    require(within, "counts of up to nine digits")


def require_durations(*milliseconds: int) -> None:
    require_counts(*(each // 1000 for each in milliseconds))
