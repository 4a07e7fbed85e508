"""How a frozen value refuses to exist. A save that fails one of these checks counts as damaged."""


def require(condition: bool, rule: str) -> None:
    if not condition:
        raise ValueError(f"expected {rule}")
