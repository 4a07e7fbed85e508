"""What a player has done in Number Magic, by the names that its stickers ask for."""

from collections.abc import Iterator

from ratna_models.games.number_magic.state import State


def feats(state: State) -> Iterator[str]:
    if state.performances:
        yield "stage/trick"
    yield from (f"workshop/{stop}" for stop in state.stars)
