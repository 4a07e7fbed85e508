"""The games, in the hub's order, and the features that follow their results."""

from typing import Any

from ratna_models.core.section import Section
from ratna_models.fair.state import FAIR
from ratna_models.games.eva import duo_state as eva_duo
from ratna_models.games.eva import state as eva
from ratna_models.games.gem_flip import duo_state as gem_flip_duo
from ratna_models.games.gem_flip import state as gem_flip
from ratna_models.games.jewel_sorter import duo_state as jewel_sorter_duo
from ratna_models.games.jewel_sorter import state as jewel_sorter
from ratna_models.games.number_magic import state as number_magic
from ratna_models.games.story_merge import state as story_merge
from ratna_models.play import stamps
from ratna_models.play.game_entry import GameEntry
from ratna_models.play.learnt import LEARNT
from ratna_models.play.syllabus import Syllabus
from ratna_models.play.work_done import WORK_DONE
from ratna_models.together.days import DAYS_TOGETHER
from ratna_models.together.rounds import RoundSection

GAMES = (
    GameEntry("Gem Flip", gem_flip.SECTION, gem_flip.summarize, gem_flip.earned, daily=True),
    GameEntry(
        "Jewel Sorter",
        jewel_sorter.SECTION,
        jewel_sorter.summarize,
        jewel_sorter.earned,
        daily=True,
    ),
    GameEntry("EVA: Crystal Journey", eva.SECTION, eva.summarize, eva.earned, daily=True),
    GameEntry("Number Magic", number_magic.SECTION, number_magic.summarize, number_magic.earned),
    GameEntry(
        "Story Merge", story_merge.SECTION, story_merge.summarize, story_merge.earned, daily=True
    ),
)
FEATURES = (stamps.FEATURE,)
# Of the games that two can play, in the order in which they are offered.
ROUNDS: tuple[RoundSection[Any], ...] = (
    jewel_sorter_duo.SECTION,
    eva_duo.SECTION,
    gem_flip_duo.SECTION,
)

GAME_IDS = [game.id for game in GAMES]
SECTIONS: list[Section[Any]] = [
    *(game.section for game in GAMES),
    *(feature.section for feature in FEATURES),
    WORK_DONE,
    LEARNT,
    FAIR,
    DAYS_TOGETHER,
    *ROUNDS,
]


def syllabus() -> Syllabus:
    """What a teacher's report is about."""
    # Imported late: the hub loads no game's content.
    from ratna_models.games.jewel_sorter.rules.practice import SYLLABUS

    return SYLLABUS
