"""What stands in the player's way. None of it takes a crystal's colour."""

from enum import IntEnum

from ratna_models.games.eva.board_view.solids import frost, relief, shadow, shard, stone, vine
from ratna_models.games.eva.board_view.solids.geometry import Facet


class Obstacle(IntEnum):
    FROST = 0
    THICK_FROST = 1
    VINE = 2
    STONE = 3
    SHARD = 4
    SHADOW = 5


def obstacle(which: Obstacle) -> list[Facet]:
    """A frost lies on the floor. The others are centred where a crystal's centre would be."""
    match which:
        case Obstacle.FROST:
            return relief.on_floor(frost.thin())
        case Obstacle.THICK_FROST:
            return relief.on_floor(frost.thick())
        case Obstacle.VINE:
            return relief.facing_camera(vine.cage())
        case Obstacle.STONE:
            return relief.facing_camera(stone.boulder())
        case Obstacle.SHARD:
            return relief.facing_camera(shard.heart())
        case Obstacle.SHADOW:
            return relief.facing_camera(shadow.imp())
