"""Which world stands behind the board, and how much of it has come back to life."""

from typing import NamedTuple

from ratna_models.games.eva.content import CAMPAIGN, CHAPTERS, Chapter
from ratna_models.games.eva.rules.expeditions import ZEN, ZEN_BLOOM
from ratna_models.games.eva.state import State

_ZEN_WORLDS = ("lost-garden", "luminous-forest", "sky-islands", "moon-valley")
# For each version of the expeditions: the easy, the medium and the hard one's.
_EXPEDITION_WORLDS = (
    ("luminous-forest", "sky-islands", "moon-valley"),
    ("snow-peaks", "vine-jungle", "golden-desert"),
)


class Scenery(NamedTuple):
    chapter: Chapter
    won: int
    levels: int


def scenery_of(state: State) -> Scenery:
    """Zen and the expeditions borrow a world that is whole."""
    play = state.current
    if play.in_campaign:
        world = CAMPAIGN.level_of(play.puzzle).chapter
    elif ZEN.makes(play.puzzle):
        world = _ZEN_WORLDS[play.attempt.tally.score // ZEN_BLOOM % len(_ZEN_WORLDS)]
    else:
        world = _EXPEDITION_WORLDS[play.puzzle.version - 1][play.puzzle.setting]
    levels = [level.id for level in CAMPAIGN.levels if level.chapter == world]
    won = sum(level in state.stars or not play.in_campaign for level in levels)
    return Scenery(CHAPTERS[world], won, len(levels))
