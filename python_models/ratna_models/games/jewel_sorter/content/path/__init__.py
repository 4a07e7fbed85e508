"""The learning path: its strands of lessons, and the things that they are about."""

from typing import Annotated, Literal

import msgspec

from ratna_models.core.checks import require
from ratna_models.games.jewel_sorter.content.path.phrases import Phrases
from ratna_models.games.jewel_sorter.content.path.tasks import Task
from ratna_models.play import content, levels
from ratna_models.play.content import Id, Named, Record, Text


class Thing(Record, frozen=True):
    name: Text
    picture: str


class Group(Named, frozen=True, kw_only=True):
    label: Text
    # An emoji, or the name of a drawing.
    picture: str
    # Said of a member that was put elsewhere.
    reason: Text
    members: Annotated[tuple[str, ...], msgspec.Meta(min_length=4)]


class _Bank(Record, frozen=True):
    # Each one's picture, by its name.
    things: dict[str, str]
    groups: tuple[Group, ...]
    counters: tuple[str, ...]

    def __post_init__(self) -> None:
        strangers = {name for group in self.groups for name in group.members} - self.things.keys()
        require(not strangers, f"{sorted(strangers)} among the things")


class Skill(Named, frozen=True, kw_only=True):
    name: Text


class Lesson(levels.Level, frozen=True, kw_only=True):
    # The class that it suits. 0 is the year before class 1.
    grade: Annotated[int, msgspec.Meta(ge=0, le=3)]
    skill: Id
    # An emoji, the name of a drawing, or a few letters.
    icon: str
    instruction: Text
    task: Task


class _StrandFile(Named, frozen=True, kw_only=True):
    name: Text
    icon: str
    letter: str
    # Only a strand of words has these two. The second gives each word's picture.
    language: Literal["", "hi", "en"] = ""
    words: dict[str, str] = msgspec.field(default_factory=dict)
    skills: tuple[Skill, ...]
    lessons: tuple[Lesson, ...]

    def __post_init__(self) -> None:
        used = {lesson.skill for lesson in self.lessons}
        require(used == {skill.id for skill in self.skills}, "lessons for just these skills")


class Strand(levels.Track[Lesson]):
    """Unlike a campaign, it is open from end to end."""

    def __init__(self, strand_id: str) -> None:
        self.about = content.load(__name__, f"{strand_id}.toml", _StrandFile)
        super().__init__(self.about.id, self.about.letter, self.about.lessons, self.about.name)


_BANK = content.load(__name__, "things.toml", _Bank)

PHRASES = Phrases()
THINGS = {name: Thing(Text(name), picture) for name, picture in _BANK.things.items()}
COUNTERS = _BANK.counters
GROUPS = content.by_id(_BANK.groups)
STRANDS = {name: Strand(name) for name in ("world", "numbers", "hindi", "english")}
SKILLS = content.by_id(skill for strand in STRANDS.values() for skill in strand.about.skills)
LESSONS = content.by_id(lesson for strand in STRANDS.values() for lesson in strand.levels)
# The checks find a game's words in its constants, so this and SKILLS have no other reader.
STRAND_NAMES = [Skill(id=strand.id, name=strand.about.name) for strand in STRANDS.values()]
