"""The things that a fair can hold, and what Mitthu can wear."""

from enum import StrEnum
from functools import cache

from ratna_models.fair.state import BodyPart
from ratna_models.play import content
from ratna_models.play.content import Id, Named, Record, Text


class Zone(StrEnum):
    GROUND = "ground"
    SKY = "sky"


class Movement(StrEnum):
    """What a layer does when its thing is touched. The last three are unseen until then."""

    STILL = "still"
    SPIN = "spin"
    SWING = "swing"
    BOB = "bob"
    SLIDE = "slide"
    PULSE = "pulse"
    TWIRL = "twirl"
    GLOW = "glow"
    BURST = "burst"
    RISE = "rise"


class Layer(Record, frozen=True):
    art: Id
    movement: Movement = Movement.STILL
    amount: float = 0
    beats: float = 2
    # On the drawing's canvas, which is 200 units square.
    pivot: tuple[float, ...] = (100, 100)


class Thing(Named, frozen=True, kw_only=True):
    name: Text
    zone: Zone = Zone.GROUND
    # Beside a person, who is 1.
    size: float
    sound: str
    layers: tuple[Layer, ...]


class Outfit(Named, frozen=True, kw_only=True):
    name: Text
    part: BodyPart


class _File(Record, frozen=True):
    things: tuple[Thing, ...]
    outfits: tuple[Outfit, ...]


@cache
def things() -> dict[str, Thing]:
    return content.by_id(_file().things)


@cache
def outfits() -> dict[str, Outfit]:
    return content.by_id(_file().outfits)


@cache
def _file() -> _File:
    """Read at first need, which the hub of a child with no fair never has."""
    return content.load(__name__, "things.toml", _File)
