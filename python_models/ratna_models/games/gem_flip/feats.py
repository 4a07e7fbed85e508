"""What a player has done in Gem Flip, by the names that its stickers ask for."""

from collections.abc import Iterator

from ratna_models.games.gem_flip.state import State


def feats(state: State) -> Iterator[str]:
    yield from (f"levels/{level}" for level in state.stars)
    yield from (f"pictures/{picture}" for picture in state.pictures)
