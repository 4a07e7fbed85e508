"""A report in words. It is worded once, here, for the screen, the PDF and the CSV alike."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, timedelta

from babel.dates import format_date, format_timedelta
from babel.lists import format_list
from babel.units import format_unit
from PySide6.QtCore import QCoreApplication, QObject

from ratna_models.classroom.reports import figures
from ratna_models.classroom.reports.figures import Child, Standing
from ratna_models.classroom.reports.records import (
    ChildResults,
    ClassResults,
    GameTotal,
    HelpNeed,
    IdeaCell,
    WeekTotal,
)
from ratna_models.play.first_tries import WINDOW, Score
from ratna_models.play.summary import Counted, Summary
from ratna_models.play.syllabus import Syllabus

_MARKS = {Standing.SECURE: "✓", Standing.NEEDS_HELP: "\u00a0!", Standing.TOO_FEW: "?"}


class ReportTexts(QObject):
    def __init__(self, syllabus: Syllabus, language: str, today: date) -> None:
        super().__init__()
        self._syllabus, self._today = syllabus, today
        self._locale = f"{language}_IN"

    def group(self, name: str, children: Sequence[Child]) -> ClassResults:
        needs = []
        for idea in self._syllabus.topics:
            if weak := [c for c in children if idea in c.ideas(Standing.NEEDS_HELP)]:
                names = self._list(map(self._name, weak))
                needs.append(HelpNeed(self._lesson(idea), names, len(weak)))
        counted = any(s.tries >= figures.FEWEST_TRIES for c in children for s in c.scores.values())
        return ClassResults(
            title=name or self.tr("Players with no class"),
            date=format_date(self._today, "long", self._locale),
            ideas=[self._idea(idea) for idea in self._syllabus.topics],
            rows=[self.child(child) for child in children],
            needs=sorted(needs, key=lambda need: -need.child_count),
            no_needs=self.tr("Nobody needs help with the skills practised so far.")
            if counted
            else self.tr("There are too few first tries without a hint to tell."),
            legend=_fill(
                self.tr(
                    "[✓] %1% or more right  [!] under %2%: needs help"
                    "  [?] under %3 tries: too few to tell  [–] none yet"
                ),
                figures.SECURE_FROM_PERCENT,
                figures.HELP_BELOW_PERCENT,
                figures.FEWEST_TRIES,
            ),
            method=_fill(
                self.tr(
                    "Only first tries without a hint count. Whole days are taken, newest first,"
                    " until there are %1 tries. This is a record of play, not a test."
                ),
                WINDOW,
            ),
        )

    def child(self, child: Child) -> ChildResults:
        most = max(child.weeks.values(), default=0) or 1
        return ChildResults(
            id=child.profile.id,
            name=child.profile.name or self.tr("Player"),
            roll=child.profile.roll,
            full_name=self._name(child),
            last_played=self._last_played(child),
            time=self._duration(sum(child.seconds.values())),
            cells=[self._cell(idea, score) for idea, score in child.scores.items()],
            needs_help_with=self._list(self._idea(i) for i in child.ideas(Standing.NEEDS_HELP)),
            mix_ups=[self._mix_up(*pair, count) for pair, count in child.mix_ups],
            play_next=self._next(child),
            games=[
                GameTotal(
                    title=title,
                    progress=self._progress(summary),
                    time=self._duration(child.seconds[title]),
                    seconds=child.seconds[title],
                )
                for title, summary in child.summaries.items()
            ],
            weeks=[
                WeekTotal(
                    label=format_date(monday, "d MMM", self._locale),
                    time=self._duration(seconds),
                    share=seconds / most,
                )
                for monday, seconds in child.weeks.items()
            ],
        )

    def _cell(self, idea: str, score: Score) -> IdeaCell:
        standing, percent = figures.standing(score), figures.percent(score)
        counted = standing not in (Standing.UNTRIED, Standing.TOO_FEW)
        detail = _fill(self.tr("%1 of %2 right"), score.right, score.tries)
        verdict = {
            Standing.UNTRIED: self.tr("none yet"),
            Standing.TOO_FEW: self.tr("too few to tell"),
            Standing.NEEDS_HELP: f"{detail}, " + self.tr("needs help"),
        }.get(standing, detail)
        return IdeaCell(
            standing=standing,
            text=f"{percent if counted else ''}{_MARKS.get(standing, '')}" or "–",
            spoken=f"{self._idea(idea)}: {verdict}",
            percent=str(percent) if counted else "",
            tries=score.tries,
        )

    def _name(self, child: Child) -> str:
        name, roll = child.profile.name or self.tr("Player"), child.profile.roll
        return f"{name} ({roll})" if roll else name

    def _lesson(self, idea: str) -> str:
        topic = self._syllabus.topics[idea]
        return _fill(self.tr("%1 (level %2, code %3)"), self._idea(idea), topic.level, topic.code)

    def _idea(self, idea: str) -> str:
        return self._games_word(self._syllabus.topics[idea].name)

    def _clue(self, clue: str) -> str:
        topics = self._syllabus.topics.values()
        return self._games_word(next(each.clues[clue] for each in topics if clue in each.clues))

    def _games_word(self, english: str) -> str:
        """A report calls things what the children see them called."""
        return QCoreApplication.translate(self._syllabus.context, english)

    def _mix_up(self, wanted: str, chosen: str, count: int) -> str:
        text = QCoreApplication.translate(
            "ReportTexts", "Put %2 in the %1 box, %n time(s)", "", count
        )
        return _fill(text, self._clue(chosen), self._clue(wanted))

    def _next(self, child: Child) -> str:
        if not child.readable:
            return self.tr("This child's save can't be read here.")
        if child.next_idea:
            return f"Jewel Sorter: {self._lesson(child.next_idea)}"
        return self.tr("Jewel Sorter: the Explorer lessons")

    def _progress(self, summary: Summary) -> str:
        text = {
            Counted.LEVELS: self.tr("Levels: %1 of %2, stars: %3"),
            Counted.TROPHIES: self.tr("Trophies: %1 of %2"),
            Counted.TRICKS: self.tr("Tricks shown: %1"),
        }[summary.counts]
        return _fill(text, summary.done, summary.total, summary.stars)

    def _last_played(self, child: Child) -> str:
        day = child.profile.last_played
        if day is None:
            return self.tr("never")
        if day >= self._today:
            return self.tr("today") if day == self._today else format_date(day, locale=self._locale)
        away: timedelta = day - self._today
        return format_timedelta(away, "day", 1, add_direction=True, locale=self._locale)

    def _duration(self, seconds: int) -> str:
        hours, minutes = divmod(round(seconds / 60), 60)
        parts = {"hour": hours, "minute": minutes} if seconds >= 60 else {"second": seconds}
        units = [
            format_unit(n, f"duration-{unit}", locale=self._locale)
            for unit, n in parts.items()
            if n
        ]
        return " ".join(units) or "–"

    def _list(self, items: Iterable[str]) -> str:
        return format_list(list(items), locale=self._locale)


def _fill(text: str, *values: object) -> str:
    """In one pass, so that a value is never itself filled in."""
    return re.sub(r"%(\d)", lambda mark: str(values[int(mark[1]) - 1]), text)
