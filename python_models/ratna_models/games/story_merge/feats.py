"""What a player has done in Story Merge, by the names that its stickers ask for."""

from collections.abc import Iterator

from ratna_models.games.story_merge.state import State


def feats(state: State) -> Iterator[str]:
    yield from (f"story/{trophy}" for trophy in state.trophies)
    if state.story_told:
        yield "story/told"
    yield from (f"seasons/{garden}" for garden in state.stars)
