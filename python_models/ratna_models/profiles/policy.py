"""What grown-ups have decided for this computer."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from ratna_models.core.checks import require
from ratna_models.profiles.pin import Pin

LONGEST_IDLE_SECONDS = 86_400
Glow = Literal["always", "after-miss", "never"]


@dataclass(frozen=True)
class Policy:
    pin: Pin | None = None
    hidden_games: tuple[str, ...] = ()
    all_levels_open: bool = False
    # None until a grown-up chooses: on, except in a kiosk.
    shop: bool | None = None
    timers: bool = True
    glow: Glow = "always"
    # With "always", a class's report would have nothing to count.
    class_glow: Glow = "after-miss"
    volume_cap: int = 100
    idle_seconds: int = 120
    kiosk_profiles: bool = False
    # Whether the voice is on for each new visitor.
    kiosk_voice: bool = False
    export_folder: str = ""
    # What other computers call this one. Empty until it is given one.
    computer_name: str = ""

    def __post_init__(self) -> None:
        require(0 <= self.volume_cap <= 100, "a volume in %")
        require(1 <= self.idle_seconds <= LONGEST_IDLE_SECONDS, "an idle time of up to a day")


class PlayOptions(NamedTuple):
    """What the policy and the player's preferences mean for the games' rules."""

    all_levels_open: bool = False
    shop: bool = True
    relaxed: bool = False
