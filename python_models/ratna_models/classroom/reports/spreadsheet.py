"""A report as CSV: one row a child.

Its headings are an interface. They are translated in a context of their own, the ideas' names too,
so that the screen's words can change without them.
"""

import csv
import io
import re
from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from ratna_models.classroom.reports.records import (
    ChildResults,
    Report,
)
from ratna_models.play.syllabus import Syllabus

# What a spreadsheet would take for a formula, a number, a date or a truth value. Even a class
# called "3 A" can be read as three in the morning.
_NOT_TEXT = re.compile(
    r"[=+\-@＝＋－＠'#]|[(.$₹]?\d|(true|false)$"
    r"|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ /-]?\d",
    re.IGNORECASE,
)


def encode(reports: Sequence[Report], syllabus: Syllabus) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel garbles Hindi."""
    out = io.StringIO()
    table = csv.writer(out)
    table.writerow(_headings(reports[0].rows[0], syllabus))
    for report in reports:
        table.writerows(_row(report, child, len(syllabus.ideas)) for child in report.rows)
    return out.getvalue().encode("utf-8-sig")


def as_text(typed: str) -> str:
    """An apostrophe keeps it text. A plain whole number needs none: it comes back the same."""
    plain_number = re.fullmatch(r"[1-9][0-9]{0,8}", typed)
    return f"'{typed}" if _NOT_TEXT.match(typed) and not plain_number else typed


def _headings(child: ChildResults, syllabus: Syllabus) -> list[str]:
    right = QCoreApplication.translate("Spreadsheet", "% right")
    tries = QCoreApplication.translate("Spreadsheet", "tries")
    minutes = QCoreApplication.translate("Spreadsheet", "minutes")
    progress = QCoreApplication.translate("Spreadsheet", "progress")
    names = [topic.name for topic in syllabus.topics.values()]
    topics = [QCoreApplication.translate("Spreadsheet", name) for name in names]
    ideas, skills = topics[: len(syllabus.ideas)], topics[len(syllabus.ideas) :]
    titles = [game.title for game in child.games]
    # A skill and an idea may have one name.
    path = QCoreApplication.translate("Spreadsheet", "Path")
    return [
        QCoreApplication.translate("Spreadsheet", "Class"),
        QCoreApplication.translate("Spreadsheet", "Roll no."),
        QCoreApplication.translate("Spreadsheet", "Name"),
        QCoreApplication.translate("Spreadsheet", "Last played"),
        QCoreApplication.translate("Spreadsheet", "Needs help with"),
        QCoreApplication.translate("Spreadsheet", "Mixes up"),
        QCoreApplication.translate("Spreadsheet", "Play next"),
        *(f"{idea}: {what}" for idea in ideas for what in (right, tries)),
        *(f"{title}: {what}" for title in titles for what in (progress, minutes)),
        QCoreApplication.translate("Spreadsheet", "Date last played"),
        QCoreApplication.translate("Spreadsheet", "Date of the report"),
        *(f"{path} / {skill}: {what}" for skill in skills for what in (right, tries)),
    ]


def _row(report: Report, child: ChildResults, ideas: int) -> list[object]:
    return [
        *map(as_text, (report.summary.title, child.roll, child.name)),
        child.last_played,
        child.needs_help_with,
        "; ".join(child.mix_ups),
        child.play_next,
        *(v for cell in child.cells[:ideas] for v in (cell.percent, cell.tries)),
        *(v for game in child.games for v in (game.progress, round(game.seconds / 60))),
        child.last_day,
        report.day.isoformat(),
        *(v for cell in child.cells[ideas:] for v in (cell.percent, cell.tries)),
    ]
