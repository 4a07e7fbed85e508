"""Which lesson comes next. docs/games/jewel-sorter-path.md says the same to a teacher."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from ratna_models.games.jewel_sorter.content.path import STRANDS, Lesson, Strand
from ratna_models.games.jewel_sorter.state import LessonRecord
from ratna_models.play.results import MASTERED_STARS

Records = Mapping[str, LessonRecord]

STRIDE = 4
# By the number of days on which it has been mastered in a row.
REST_DAYS = (3, 10, 30, 90)
_REVIEW_EVERY = 3


def recorded(
    records: Records, lesson: Lesson, today: date, *, stars: int, known: bool
) -> dict[str, LessonRecord]:
    """With this play of the lesson, which has been finished."""
    mastered = stars >= MASTERED_STARS
    turn = 1 + max((record.turn for record in records.values()), default=0)
    if (old := records.get(lesson.id)) is None:
        new = LessonRecord(1, turn, today, stars, int(mastered), known)
    else:
        passes = max(1, old.passes + (today != old.day)) if mastered else 0
        new = LessonRecord(old.plays + 1, turn, today, max(old.stars, stars), passes, old.known)
    return {**records, lesson.id: new}


def lowered(records: Records, lesson: Lesson, stars: int) -> dict[str, LessonRecord]:
    """As if the lesson had had just these stars, or for 0 had never been played."""
    found = dict(records)
    if (old := found.pop(lesson.id, None)) and stars:
        passes = max(1, old.passes) if stars >= MASTERED_STARS else 0
        found[lesson.id] = replace(old, stars=stars, passes=passes)
    return found


def next_strand(records: Records, language: str, today: date) -> Strand:
    """Today's, unless a lesson there has been too hard again. Then the one that waited longest."""
    begun = {
        strand: records[lesson.id]
        for strand in STRANDS.values()
        if (lesson := _latest(strand, records))
    }

    def turn(strand: Strand) -> int:
        return begun[strand].turn if strand in begun else 0

    latest = max(STRANDS.values(), key=turn)
    if (last := begun.get(latest)) and last.day == today and (last.passes or last.plays == 1):
        return latest
    own = [s for s in STRANDS.values() if s in begun or s.about.language in ("", language)]
    with_work = [each for each in own if place(each, records) or due(each, records, today)]
    return min(with_work or own, key=turn)


def next_lesson(strand: Strand, records: Records, today: date) -> Lesson:
    step, last = place(strand, records), _latest(strand, records)
    if step and step == last and not records[step.id].passes:
        return strand.levels[max(0, step.number - 2)]
    plays = sum(records[lesson.id].plays for lesson in strand.levels if lesson.id in records)
    skipping = last and records[last.id].known and records[last.id].plays == 1
    time_to_review = not step or (plays % _REVIEW_EVERY == 0 and not skipping)
    reviews = due(strand, records, today) if time_to_review else []
    if step and not reviews:
        return step
    return min(reviews or strand.levels, key=lambda lesson: records[lesson.id].turn)


def place(strand: Strand, records: Records) -> Lesson | None:
    """The step that the child has climbed to, or None once all are mastered.

    It is climbed from the bottom each time, so a lesson far ahead that was picked by hand moves
    nobody. From the top, those that were jumped over follow, the hardest first.
    """
    lessons, at = strand.levels, 0
    while at < len(lessons) and (record := records.get(lessons[at].id)) and record.passes:
        ahead = lessons[at + 1 : at + 1 + STRIDE]
        clear = all(records[each.id].passes for each in ahead if each.id in records)
        at += len(ahead) if ahead and record.known and clear else 1
    unmastered = (
        lesson
        for lesson in (*lessons[at:], *reversed(lessons))
        if lesson.id not in records or not records[lesson.id].passes
    )
    return next(unmastered, None)


def _latest(strand: Strand, records: Records) -> Lesson | None:
    played = (lesson for lesson in strand.levels if lesson.id in records)
    return max(played, key=lambda lesson: records[lesson.id].turn, default=None)


def due(strand: Strand, records: Records, today: date) -> list[Lesson]:
    """A day in the future comes from a wrong clock, and must not put a lesson off for years."""
    return [
        lesson
        for lesson in strand.levels
        if (record := records.get(lesson.id))
        and record.passes
        and not 0 <= (today - record.day).days < REST_DAYS[min(record.passes, len(REST_DAYS)) - 1]
    ]
