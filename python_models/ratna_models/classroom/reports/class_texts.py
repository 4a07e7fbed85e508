"""A class's report: what to act on this week, and how the class stands in each strand."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta

from PySide6.QtCore import QObject

from ratna_models.classroom import lettering
from ratna_models.classroom.reports import figures
from ratna_models.classroom.reports.child_texts import ChildTexts
from ratna_models.classroom.reports.figures import Child, Standing
from ratna_models.classroom.reports.records import (
    ClassResults,
    HelpNeed,
    Pupil,
    StrandChart,
    TopicBar,
)
from ratna_models.classroom.reports.words import ReportWords, fill
from ratna_models.play.first_tries import WINDOW
from ratna_models.play.puzzle import read_code
from ratna_models.profiles.avatars import AVATARS


class ClassTexts(QObject):
    def __init__(self, words: ReportWords, children: Sequence[Child]) -> None:
        super().__init__()
        self._words, self._children, self._each = words, children, ChildTexts(words)

    def results(self, name: str, monday: date, unheard: Sequence[str]) -> ClassResults:
        words, children = self._words, self._children
        with_work = [(child, *child.steps) for child in children if child.work]
        needs = filter(None, map(self._need, words.syllabus.topics))
        counted = any(s.tries >= figures.FEWEST_TRIES for c in children for s in c.scores.values())
        return ClassResults(
            title=name or self.tr("Players with no class"),
            date=words.day(words.today),
            week=words.days(monday, monday + timedelta(days=6)),
            size=len(children),
            caution=fill(
                self.tr("Not synced this week, so some turns may be missing: %1"),
                words.listed(unheard),
            )
            if unheard
            else "",
            absent=[self._pupil(child) for child in children if monday not in child.weeks],
            finished=[self._pupil(child) for child, done, steps in with_work if done == steps],
            unfinished=[
                self._pupil(child, f"{done}/{steps}")
                for child, done, steps in with_work
                if done < steps
            ],
            moved_on=[
                self._pupil(child, f"+{len(levels)}")
                for child in children
                if (levels := child.advances(words.syllabus.game_id, monday))
            ],
            needs=sorted(needs, key=lambda need: -len(need.pupils)),
            no_needs=self.tr("Nobody needs help with the skills practised so far.")
            if counted
            else self.tr("There are too few first tries without a hint to tell."),
            charts=self._charts(),
            without_font=lettering.without_font(child.profile.name for child in children),
            legend=fill(
                self.tr(
                    "[✓] %1% or more right, or just one slip  [!] under %2%: needs help"
                    "  [?] under %3 tries: too few to tell  [–] none yet"
                ),
                figures.SECURE_FROM_PERCENT,
                figures.HELP_BELOW_PERCENT,
                figures.FEWEST_TRIES,
            ),
            method=fill(
                self.tr(
                    "Only first tries without a hint count. Whole days are taken, newest first,"
                    " until there are %1 tries. This is a record of play, not a test."
                ),
                WINDOW,
            ),
        )

    def _pupil(self, child: Child, remark: str = "") -> Pupil:
        profile = child.profile
        return Pupil(profile.id, self._words.name(profile), AVATARS[profile.avatar], remark)

    def _need(self, topic: str) -> HelpNeed | None:
        """The group's lesson is the easiest that any of them found too hard."""
        weak = [
            each
            for each in self._children
            if figures.standing(each.scores[topic]) is Standing.NEEDS_HELP
        ]
        if not weak:
            return None
        codes = (self._each.lesson_for(child, topic) for child in weak)
        code = min(codes, key=lambda each: read_code(each).level_number)
        return HelpNeed(
            topic=self._words.topic(topic),
            lesson=self._words.level(code),
            code=code,
            pupils=[self._pupil(child) for child in weak],
            suggestion=self._words.suggestion(topic),
            given=all(
                any(work.steps == (code,) and not done for work, done in child.work)
                for child in weak
            ),
        )

    def _charts(self) -> list[StrandChart]:
        topics = self._words.syllabus.topics
        charts = []
        for track in self._words.syllabus.tracks:
            bars = [self._bar(topic) for topic in topics if topics[topic].track == track]
            begun = any(bar.secure or bar.nearly or bar.needs_help for bar in bars)
            charts.append(StrandChart(self._words.track(track), bars if begun else []))
        return charts

    def _bar(self, topic: str) -> TopicBar:
        counts = Counter(figures.standing(child.scores[topic]) for child in self._children)
        shown = counts[Standing.SECURE], counts[Standing.NEARLY], counts[Standing.NEEDS_HELP]
        name = self._words.topic(topic)
        text = self.tr("%1: secure %2, nearly %3, needs help %4, not yet known %5")
        return TopicBar(name, *shown, fill(text, name, *shown, len(self._children) - sum(shown)))
