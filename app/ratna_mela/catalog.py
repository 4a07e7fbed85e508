"""The games, in the hub's order."""

from ratna_models.games.eva import state as eva
from ratna_models.games.eva.rules import expeditions
from ratna_models.games.eva.rules.levels import LEVEL as EVA_LEVEL
from ratna_models.games.gem_flip import state as gem_flip
from ratna_models.games.gem_flip.rules import endless
from ratna_models.games.gem_flip.rules.levels import LEVEL as FLIP_LEVEL
from ratna_models.games.jewel_sorter import state as jewel_sorter
from ratna_models.games.jewel_sorter.rules import explorer, levels
from ratna_models.games.number_magic.rules import moves as number_magic
from ratna_models.games.number_magic.rules import tricks
from ratna_models.games.story_merge import state as story_merge
from ratna_models.games.story_merge.rules import goals
from ratna_models.play.game_model import GameEntry

GAMES = (
    GameEntry(
        "Gem Flip",
        gem_flip.SECTION,
        gem_flip.summarize,
        (FLIP_LEVEL, endless.MAKER),
        "GemFlip",
        "ratna_models.games.gem_flip.gem_flip_model:GemFlipModel",
    ),
    GameEntry(
        "Jewel Sorter",
        jewel_sorter.SECTION,
        jewel_sorter.summarize,
        (explorer.LESSON, *explorer.EXPLORER),
        "JewelSorter",
        "ratna_models.games.jewel_sorter.jewel_sorter_model:JewelSorterModel",
    ),
    GameEntry(
        "EVA: Crystal Journey",
        eva.SECTION,
        eva.summarize,
        (EVA_LEVEL, expeditions.EXPEDITION, expeditions.ZEN),
        "Eva",
        "ratna_models.games.eva.eva_model:EvaModel",
    ),
    GameEntry(
        "Number Magic",
        number_magic.SECTION,
        number_magic.summarize,
        (tricks.FIRST, tricks.MAKER),
        "NumberMagic",
        "ratna_models.games.number_magic.number_magic_model:NumberMagicModel",
        daily=False,
    ),
    GameEntry(
        "Story Merge",
        story_merge.SECTION,
        story_merge.summarize,
        (goals.STORY, goals.MAKER),
        "StoryMerge",
        "ratna_models.games.story_merge.story_merge_model:StoryMergeModel",
    ),
)
GAME_IDS = [game.id for game in GAMES]
SECTIONS = [game.section for game in GAMES]

# What a teacher's report is about: the ideas in the order of their levels, each with its clues;
# the code of each one's lesson; and the QML file that has their words.
IDEAS = levels.CLUES
IDEA_CODES = {idea: explorer.LESSON.puzzle(place, 0).code for place, idea in enumerate(IDEAS)}
IDEA_WORDS = "qrc:/qml/Games/JewelSorter/Vocabulary.qml"
