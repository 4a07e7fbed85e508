"""What a player has done in EVA, by the names that its stickers ask for."""

from collections.abc import Iterator

from ratna_models.games.eva.state import State


def feats(state: State) -> Iterator[str]:
    return (f"levels/{level}" for level in state.stars)
