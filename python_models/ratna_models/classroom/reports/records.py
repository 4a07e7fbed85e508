"""A report once it is in words. The screen, the PDF and the CSV all show these."""

from datetime import date
from typing import NamedTuple

from ratna_models.classroom.reports.figures import Standing


class Pupil(NamedTuple):
    """A child, where a list names them."""

    id: str
    name: str
    emoji: str
    # What the list has to say of them, if anything.
    remark: str = ""


class TopicCell(NamedTuple):
    """How one child does at one idea or skill."""

    name: str
    standing: Standing
    text: str
    spoken: str
    # Empty when there are too few tries to tell.
    percent: str
    tries: int


class Trail(NamedTuple):
    """How far one child has come along one track."""

    name: str
    # Of each of its levels.
    stars: list[int]
    mastered: int
    spoken: str


class GameTotal(NamedTuple):
    title: str
    progress: str
    time: str
    seconds: int
    # Of the game's levels or trophies.
    share: float


class WeekTotal(NamedTuple):
    label: str
    time: str
    minutes: int
    # Of the child's longest week.
    share: float


class ChildResults(NamedTuple):
    id: str
    name: str
    roll: str
    full_name: str
    emoji: str
    group: str
    last_played: str
    # The same as an ISO date, or empty.
    last_day: str
    time: str
    work: str
    # The ideas, and then the skills.
    cells: list[TopicCell]
    trails: list[Trail]
    needs_help_with: str
    mix_ups: list[str]
    play_next: str
    # What a grown-up can do with the child.
    suggestion: str
    games: list[GameTotal]
    weeks: list[WeekTotal]


class TurnRow(NamedTuple):
    origin: str
    day: str
    played: str


class HelpNeed(NamedTuple):
    topic: str
    # The lesson for it, in words and by its code.
    lesson: str
    code: str
    pupils: list[Pupil]
    suggestion: str
    # Whether each of them has that lesson to do.
    given: bool


class TopicBar(NamedTuple):
    """How many children stand where."""

    name: str
    secure: int
    nearly: int
    needs_help: int
    spoken: str


class StrandChart(NamedTuple):
    name: str
    # None, until something is known of somebody.
    bars: list[TopicBar]


class ClassResults(NamedTuple):
    title: str
    date: str
    week: str
    size: int
    # Names the computers whose results may be missing, if any.
    caution: str
    absent: list[Pupil]
    # Both are empty if no work is set.
    finished: list[Pupil]
    unfinished: list[Pupil]
    moved_on: list[Pupil]
    # The most widespread first.
    needs: list[HelpNeed]
    # What to say when there are no needs.
    no_needs: str
    charts: list[StrandChart]
    # The names that would show as empty boxes.
    without_font: list[str]
    legend: str
    method: str


class Report(NamedTuple):
    summary: ClassResults
    # One for each child.
    rows: list[ChildResults]
    day: date
