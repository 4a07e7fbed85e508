"""The games, in the hub's order."""

from ratna_models.eva import state as eva
from ratna_models.game_model import GameEntry
from ratna_models.gem_flip import state as gem_flip
from ratna_models.jewel_sorter import state as jewel_sorter
from ratna_models.number_magic import rules as number_magic
from ratna_models.story_merge import state as story_merge

GAMES = (
    GameEntry(
        gem_flip.SECTION,
        gem_flip.summarize,
        "GemFlip",
        "ratna_models.gem_flip.gem_flip_model:GemFlipModel",
    ),
    GameEntry(
        jewel_sorter.SECTION,
        jewel_sorter.summarize,
        "JewelSorter",
        "ratna_models.jewel_sorter.jewel_sorter_model:JewelSorterModel",
    ),
    GameEntry(eva.SECTION, eva.summarize, "Eva", "ratna_models.eva.eva_model:EvaModel"),
    GameEntry(
        number_magic.SECTION,
        number_magic.summarize,
        "NumberMagic",
        "ratna_models.number_magic.number_magic_model:NumberMagicModel",
    ),
    GameEntry(
        story_merge.SECTION,
        story_merge.summarize,
        "StoryMerge",
        "ratna_models.story_merge.story_merge_model:StoryMergeModel",
    ),
)
GAME_IDS = [game.id for game in GAMES]
SECTIONS = [game.section for game in GAMES]
