"""Which ideas a child finds hard, and which lesson they should meet again."""

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.jewel_sorter.content import CAMPAIGN, IDEAS, Level
from ratna_models.play import first_tries
from ratna_models.play.history import History
from ratna_models.play.state import Stars
from ratna_models.play.syllabus import Syllabus, Topic

_CANDIDATES = 3


def _first_level(idea: str) -> Level:
    return next(level for level in CAMPAIGN.levels if level.idea == idea)


def _topic(idea: str) -> Topic:
    level, clues = _first_level(idea), {clue.id: str(clue.name) for clue in IDEAS[idea].clues}
    return Topic(IDEAS[idea].name, clues, level.number, CAMPAIGN.puzzle_of(level).code)


SYLLABUS = Syllabus("JewelSorter", {level.idea: _topic(level.idea) for level in CAMPAIGN.levels})


def shaky(history: History) -> list[str]:
    """The few ideas whose latest first tries had most mistakes, the worst first."""
    scores = first_tries.latest(history, SYLLABUS.clues, hinted_too=True)
    missed = (idea for idea, score in scores.items() if score.mix_ups)
    return sorted(missed, key=lambda idea: scores[idea].share)[:_CANDIDATES]


def choose(history: History, stars: Stars, rng: SeededRandom) -> Level:
    """With nothing to mend, any level that has been won."""
    won = [level for level in CAMPAIGN.levels if level.id in stars]
    return rng.choice([_first_level(idea) for idea in shaky(history)] or won or CAMPAIGN.levels[:1])
