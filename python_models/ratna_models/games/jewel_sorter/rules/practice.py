"""Which ideas a child finds hard, and which lesson they should meet again."""

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.jewel_sorter.content import CAMPAIGN, IDEAS, Level
from ratna_models.games.jewel_sorter.content.blackboard import SUGGESTIONS
from ratna_models.games.jewel_sorter.content.path import STRANDS, Skill, Strand
from ratna_models.games.jewel_sorter.state import SECTION
from ratna_models.play import first_tries
from ratna_models.play.history import History
from ratna_models.play.state import Stars
from ratna_models.play.syllabus import SKILL_PREFIX, Syllabus, Topic

_CANDIDATES = 3


def _first_level(idea: str) -> Level:
    return next(level for level in CAMPAIGN.levels if level.idea == idea)


def _idea(idea: str) -> Topic:
    level, clues = _first_level(idea), {clue.id: str(clue.name) for clue in IDEAS[idea].clues}
    code = CAMPAIGN.puzzle_of(level).code
    return Topic(IDEAS[idea].name, clues, CAMPAIGN.id, level.number, code, SUGGESTIONS.ideas[idea])


def _skill(strand: Strand, skill: Skill) -> Topic:
    lesson = next(each for each in strand.levels if each.skill == skill.id)
    code = strand.puzzle_of(lesson).code
    return Topic(skill.name, {}, strand.id, lesson.number, code, SUGGESTIONS.skills[skill.id])


SYLLABUS = Syllabus(
    SECTION.key,
    "JewelSorter",
    {level.idea: _idea(level.idea) for level in CAMPAIGN.levels}
    | {
        SKILL_PREFIX + skill.id: _skill(strand, skill)
        for strand in STRANDS.values()
        for skill in strand.about.skills
    },
)


def shaky(history: History) -> list[str]:
    """The few ideas whose latest first tries had most mistakes, the worst first."""
    ideas = {idea: IDEAS[idea].clue_ids for idea in SYLLABUS.ideas}
    scores = first_tries.latest(history, ideas, hinted_too=True)
    missed = (idea for idea, score in scores.items() if score.mix_ups)
    return sorted(missed, key=lambda idea: scores[idea].share)[:_CANDIDATES]


def choose(history: History, stars: Stars, rng: SeededRandom) -> Level:
    """With nothing to mend, any level that has been won."""
    won = [level for level in CAMPAIGN.levels if level.id in stars]
    return rng.choice([_first_level(idea) for idea in shaky(history)] or won or CAMPAIGN.levels[:1])
