"""One child's part of a report, worded once for the screen, the PDF and the CSV alike."""

from PySide6.QtCore import QCoreApplication, QObject

from ratna_models.classroom.reports import figures
from ratna_models.classroom.reports.figures import Child, Standing
from ratna_models.classroom.reports.records import (
    ChildResults,
    GameTotal,
    TopicCell,
    Trail,
    TurnRow,
    WeekTotal,
)
from ratna_models.classroom.reports.words import ReportWords, fill
from ratna_models.play.first_tries import Score
from ratna_models.play.results import MASTERED_STARS, Result
from ratna_models.play.summary import Counted, Summary
from ratna_models.profiles.avatars import AVATARS
from ratna_models.storage.sightings import Sightings

_MARKS = {Standing.SECURE: "✓", Standing.NEEDS_HELP: "\u00a0!", Standing.TOO_FEW: "?"}
_TURNS = 10
# Of the levels played in one turn.
_NAMED = 2


class ChildTexts(QObject):
    def __init__(self, words: ReportWords) -> None:
        super().__init__()
        self._words = words

    def results(self, child: Child) -> ChildResults:
        words, profile, weeks = self._words, child.profile, child.last_weeks
        most = max(weeks.values(), default=0) or 1
        weak = child.topics(Standing.NEEDS_HELP, Standing.NEARLY)
        done, steps = child.steps
        return ChildResults(
            id=profile.id,
            name=profile.name or words.name(profile),
            roll=profile.roll,
            full_name=words.name(profile),
            emoji=AVATARS[profile.avatar],
            group=profile.group,
            last_played=words.last_played(profile.last_played),
            last_day=profile.last_played.isoformat() if profile.last_played else "",
            time=words.duration(sum(child.seconds.values())),
            work=f"{done}/{steps}{' ✓' * (done == steps)}" if steps else "–",
            cells=[self._cell(topic, score) for topic, score in child.scores.items()],
            trails=[self._trail(track, child.stars[track]) for track in words.syllabus.tracks],
            needs_help_with=words.listed(map(words.topic, child.topics(Standing.NEEDS_HELP))),
            mix_ups=[self._mix_up(*pair, count) for pair, count in child.mix_ups],
            play_next=self._next(child, weak),
            suggestion=words.suggestion(weak[0]) if weak else "",
            games=[
                GameTotal(
                    title=title,
                    progress=self._progress(summary),
                    time=words.duration(child.seconds[title]),
                    seconds=child.seconds[title],
                    share=summary.done / summary.total if summary.total else 0,
                )
                for title, summary in child.summaries.items()
            ],
            weeks=[
                WeekTotal(
                    label=words.day(monday, "d MMM"),
                    time=words.duration(seconds),
                    minutes=round(seconds / 60),
                    share=seconds / most,
                )
                for monday, seconds in weeks.items()
            ],
        )

    def turns(self, child: Child, seen: Sightings) -> list[TurnRow]:
        """The latest first."""
        days, turns = {}, dict[str, list[Result]]()
        for day, result in child.results:
            days[result.origin] = day
            turns[result.origin] = [*turns.pop(result.origin, []), result]
        return [
            TurnRow(
                origin,
                " · ".join(
                    filter(
                        None, (self._words.day(days[origin], "EEE, d MMM"), seen.name_for(origin))
                    )
                ),
                self._played(results),
            )
            for origin, results in reversed(list(turns.items())[-_TURNS:])
        ]

    def lesson_for(self, child: Child, topic: str) -> str:
        """Its code. An idea has one level, and a skill several, of which one was too hard."""
        syllabus = self._words.syllabus
        first = syllabus.topics[topic]
        hard = "" if first.clues else child.stumbled_on(syllabus.clues[topic])
        return hard if self._words.level(hard) else first.code

    def _played(self, results: list[Result]) -> str:
        titles = {each.id: each.title for each in self._words.catalog}
        names = [
            *dict.fromkeys(self._words.level(x.code) or titles.get(x.game, x.game) for x in results)
        ]
        time = self._words.duration(sum(each.seconds for each in results))
        return " · ".join([time, *names[:_NAMED], *(["…"] if names[_NAMED:] else [])])

    def _cell(self, topic: str, score: Score) -> TopicCell:
        standing, percent = figures.standing(score), figures.percent(score)
        counted = standing not in (Standing.UNTRIED, Standing.TOO_FEW)
        detail = fill(self.tr("%1 of %2 right"), score.right, score.tries)
        verdict = {
            Standing.UNTRIED: self.tr("none yet"),
            Standing.TOO_FEW: self.tr("too few to tell"),
            Standing.NEEDS_HELP: f"{detail}, " + self.tr("needs help"),
        }.get(standing, detail)
        return TopicCell(
            name=self._words.topic(topic),
            standing=standing,
            text=f"{percent if counted else ''}{_MARKS.get(standing, '')}" or "–",
            spoken=f"{self._words.topic(topic)}: {verdict}",
            percent=str(percent) if counted else "",
            tries=score.tries,
        )

    def _trail(self, track: str, stars: list[int]) -> Trail:
        name, mastered = self._words.track(track), sum(won >= MASTERED_STARS for won in stars)
        spoken = fill(self.tr("%1: %2 of %3 lessons mastered"), name, mastered, len(stars))
        return Trail(name, stars, mastered, spoken)

    def _mix_up(self, wanted: str, chosen: str, count: int) -> str:
        text = QCoreApplication.translate(
            "ChildTexts", "Put %2 in the %1 box, %n time(s)", "", count
        )
        return fill(text, self._words.clue(chosen), self._words.clue(wanted))

    def _next(self, child: Child, weak: list[str]) -> str:
        words, syllabus = self._words, self._words.syllabus
        if not child.readable:
            return self.tr("This child's save can't be read here.")
        untried = (x for x in syllabus.ideas if child.scores[x].tries < figures.FEWEST_TRIES)
        is_on_path = any(child.scores[x].tries for x in child.scores if x not in syllabus.ideas)
        if (topic := next(iter([*weak, *(() if is_on_path else untried)]), None)) is None:
            return self.tr("Jewel Sorter: the next step of the learning path")
        code = self.lesson_for(child, topic)
        if topic not in syllabus.ideas:
            return "Jewel Sorter: " + fill(self.tr("%1 (code %2)"), words.level(code), code)
        text = self.tr("%1 (level %2, code %3)")
        return f"Jewel Sorter: {fill(text, words.topic(topic), syllabus.topics[topic].level, code)}"

    def _progress(self, summary: Summary) -> str:
        text = {
            Counted.LEVELS: self.tr("Levels: %1 of %2, stars: %3"),
            Counted.TROPHIES: self.tr("Trophies: %1 of %2"),
            Counted.TRICKS: self.tr("Tricks shown: %1"),
        }[summary.counts]
        return fill(text, summary.done, summary.total, summary.stars)
