"""Suggestions for a teacher. They are no part of the game's own words, and are never spoken."""

from ratna_models.play import content


class Suggestions(content.Record, frozen=True):
    skills: dict[str, str]
    ideas: dict[str, str]


SUGGESTIONS = content.load(__package__, "blackboard.toml", Suggestions)
