"""A report once it is in words. The screen, the PDF and the CSV all show these."""

from typing import NamedTuple

from ratna_models.classroom.reports.figures import Standing


class IdeaCell(NamedTuple):
    """How one child does at one idea."""

    standing: Standing
    text: str
    spoken: str
    # Empty when there are too few tries to tell.
    percent: str
    tries: int


class GameTotal(NamedTuple):
    title: str
    progress: str
    time: str
    seconds: int


class WeekTotal(NamedTuple):
    label: str
    time: str
    # Of the child's longest week.
    share: float


class ChildResults(NamedTuple):
    id: str
    name: str
    roll: str
    full_name: str
    last_played: str
    time: str
    cells: list[IdeaCell]
    needs_help_with: str
    mix_ups: list[str]
    play_next: str
    games: list[GameTotal]
    weeks: list[WeekTotal]


class HelpNeed(NamedTuple):
    idea: str
    who: str
    child_count: int


class ClassResults(NamedTuple):
    title: str
    date: str
    ideas: list[str]
    # One for each child.
    rows: list[ChildResults]
    # The most widespread first.
    needs: list[HelpNeed]
    # What to say when there are no needs.
    no_needs: str
    legend: str
    method: str
