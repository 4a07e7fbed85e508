"""What a game teaches, as a teacher's report needs it."""

from collections.abc import Mapping
from typing import NamedTuple

# Before a skill's id among the topics, since an idea may have the same.
SKILL_PREFIX = "skill/"


class Topic(NamedTuple):
    name: str
    # The name of each of its clues, by id. A skill has none: a try at it is just right or wrong.
    clues: Mapping[str, str]
    # The first level that teaches it: its track, its number and its code.
    track: str
    level: int
    code: str
    # What to do about it away from the computer. It is translated under "Blackboard".
    suggestion: str


class Syllabus(NamedTuple):
    game_id: str
    # The names are English, and are translated in this context.
    context: str
    # By id: the campaign's ideas and then the path's skills, each in the order of teaching.
    topics: Mapping[str, Topic]

    @property
    def ideas(self) -> list[str]:
        return [name for name, topic in self.topics.items() if topic.clues]

    @property
    def tracks(self) -> list[str]:
        """The path's strands, and then the campaign."""
        ordered = sorted(self.topics.values(), key=lambda topic: bool(topic.clues))
        return list(dict.fromkeys(topic.track for topic in ordered))

    @property
    def clues(self) -> dict[str, list[str]]:
        """What a first try at each topic can have wanted."""
        return {
            name: list(topic.clues) or [name.removeprefix(SKILL_PREFIX)]
            for name, topic in self.topics.items()
        }
