"""An attempt at a garden of the seasons. It holds only the moves, from which the rest follows."""

import msgspec

from ratna_models.games.story_merge.rules.seasons.plot import Move


# A save tells it from a day of the story by its being an array, and so the days keep their form.
class Tending(msgspec.Struct, frozen=True, array_like=True):
    moves: tuple[Move, ...] = ()
    # The number of each move, from 0, for which a hint was given.
    hinted: tuple[int, ...] = ()

    @property
    def begun(self) -> bool:
        return bool(self.moves or self.hinted)
