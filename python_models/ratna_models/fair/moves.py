"""What a child can do at their fair. A move that isn't allowed changes nothing."""

import math
from itertools import product

from ratna_models.fair.content import Thing, Zone, outfits, things
from ratna_models.fair.purse import Purse
from ratna_models.fair.state import EXTENT, Fair, Spot, Worn

_STEPS = range(0, EXTENT + 1, EXTENT // 20)
# About how high each zone is on a screen, for its width.
_DEPTHS = {Zone.GROUND: 0.55, Zone.SKY: 0.05}
# Where he lives, and his size.
_MITTHU = (0, EXTENT, 1.2)


def choose(fair: Fair, purse: Purse, chosen: str) -> Fair:
    """Mitthu puts an outfit on at once."""
    if not purse.affords or chosen in fair.owned or chosen not in (*things(), *outfits()):
        return fair
    return dress(fair.merged(Fair(owned=(chosen,))), chosen)


def place(fair: Fair, thing_id: str, x: int, y: int) -> Fair:
    if thing_id not in fair.owned or thing_id not in things():
        return fair
    edits = fair.spots[thing_id].edits if thing_id in fair.spots else 0
    spot = Spot(edits + 1, min(max(x, 0), EXTENT), min(max(y, 0), EXTENT))
    return fair.merged(Fair(spots={thing_id: spot}))


def put_all_down(fair: Fair) -> Fair:
    while thing := in_hand(fair):
        fair = place(fair, thing.id, *free_spot(fair, thing))
    return fair


def dress(fair: Fair, outfit_id: str) -> Fair:
    """Puts it on in place of any other on that part of him, or takes it off."""
    if outfit_id not in fair.owned or outfit_id not in outfits():
        return fair
    part = outfits()[outfit_id].part
    before = fair.wearing(part)
    after = Worn(before.edits + 1, "" if before.outfit == outfit_id else outfit_id)
    return fair.merged(Fair(worn={part: after}))


def things_of(fair: Fair) -> list[Thing]:
    """A later release may have saved things that this one lacks."""
    return [things()[each] for each in fair.owned if each in things()]


def in_hand(fair: Fair) -> Thing | None:
    return next((thing for thing in things_of(fair) if thing.id not in fair.spots), None)


def free_spot(fair: Fair, thing: Thing) -> tuple[int, int]:
    """The farthest from the other things of its zone, for their sizes, and from the edges."""
    others = [each for each in things_of(fair) if each.zone is thing.zone and each.id in fair.spots]
    taken = [(fair.spots[each.id].x, fair.spots[each.id].y, each.size) for each in others]
    taken += [_MITTHU] if thing.zone is Zone.GROUND else []

    def room(spot: tuple[int, int]) -> float:
        x, y = spot
        edge = min(x, EXTENT - x, y, EXTENT - y) + EXTENT / 6
        gaps = (math.hypot(x - a, (y - b) * _DEPTHS[thing.zone]) / size for a, b, size in taken)
        return min([edge, *gaps])

    return max(product(_STEPS, _STEPS), key=room)
