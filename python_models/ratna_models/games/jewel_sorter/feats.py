"""What a player has done in Jewel Sorter, by the names that its stickers ask for."""

from collections.abc import Iterator

from ratna_models.games.jewel_sorter.content.path import STRANDS
from ratna_models.games.jewel_sorter.state import State


def feats(state: State) -> Iterator[str]:
    yield from (f"levels/{level}" for level in state.stars)
    for name, strand in STRANDS.items():
        yield from (f"path/{name}/{each.id}" for each in strand.levels if each.id in state.lessons)
