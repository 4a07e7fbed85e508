"""The pieces' shapes, as triangles. The 3D board draws these, and the 2D pictures come from them.

A cell is 1 wide. Y is up, and Z points towards the player.
"""

from ratna_models.games.eva.board_view.solids.crystals import crystal
from ratna_models.games.eva.board_view.solids.geometry import Facet, Finish
from ratna_models.games.eva.board_view.solids.obstacles import Obstacle, obstacle
from ratna_models.games.eva.board_view.solids.specials import regalia

__all__ = ["Facet", "Finish", "Obstacle", "crystal", "obstacle", "regalia"]
