"""What the tools need to know of a game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtQuick import QQuickItem

from kit.testing.drivers.child import Child, Moves
from ratna_models.core.seeded_random import SeededRandom


@dataclass(frozen=True)
class Driver:
    # Makes one move in the model, whatever its state, so it can be called for ever.
    move: Callable[[Any, SeededRandom], None]
    # Whether the window's items show what the model holds.
    agrees: Callable[[Any, list[QQuickItem]], bool]
    # Plays every mode to its far end. The number of days scales the modes that have no end.
    year: Callable[[Child, int], Moves]
    # Readies a model that has just been opened for `move`.
    prepare: Callable[[Any], None] = lambda _: None
    # Ends whatever the model would wait for a view to animate.
    settle: Callable[[Any], None] = lambda _: None


def having(items: list[QQuickItem], name: str) -> list[QQuickItem]:
    return [item for item in items if item.metaObject().indexOfProperty(name) >= 0]


def named(items: list[QQuickItem], name: str) -> list[QQuickItem]:
    return [item for item in items if item.objectName() == name]
