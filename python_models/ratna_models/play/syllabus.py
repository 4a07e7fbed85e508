"""The ideas that a game teaches, as a teacher's report needs them."""

from collections.abc import Mapping
from typing import NamedTuple


class Topic(NamedTuple):
    name: str
    # The name of each of its clues, by id.
    clues: Mapping[str, str]
    # The number and the code of the level that teaches it.
    level: int
    code: str


class Syllabus(NamedTuple):
    # The names are English, and are translated in this context.
    context: str
    # By the idea's id, in the order in which they are taught.
    topics: Mapping[str, Topic]

    @property
    def clues(self) -> dict[str, list[str]]:
        return {idea: list(topic.clues) for idea, topic in self.topics.items()}
