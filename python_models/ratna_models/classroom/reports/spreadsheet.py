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
    ClassResults,
)
from ratna_models.play.syllabus import Syllabus

# What a spreadsheet would take for a formula, a number, a date or a truth value. Even a class
# called "3 A" can be read as three in the morning.
_NOT_TEXT = re.compile(
    r"[=+\-@＝＋－＠'#]|[(.$₹]?\d|(true|false)$"
    r"|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ /-]?\d",
    re.IGNORECASE,
)


def encode(groups: Sequence[ClassResults], syllabus: Syllabus) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel garbles Hindi."""
    out = io.StringIO()
    table = csv.writer(out)
    table.writerow(_headings(groups[0], syllabus))
    for group in groups:
        table.writerows(_row(group, child) for child in group.rows)
    return out.getvalue().encode("utf-8-sig")


def as_text(typed: str) -> str:
    """An apostrophe keeps it text. A plain whole number needs none: it comes back the same."""
    plain_number = re.fullmatch(r"[1-9][0-9]{0,8}", typed)
    return f"'{typed}" if _NOT_TEXT.match(typed) and not plain_number else typed


def _headings(group: ClassResults, syllabus: Syllabus) -> list[str]:
    right = QCoreApplication.translate("Spreadsheet", "% right")
    tries = QCoreApplication.translate("Spreadsheet", "tries")
    minutes = QCoreApplication.translate("Spreadsheet", "minutes")
    progress = QCoreApplication.translate("Spreadsheet", "progress")
    names = [topic.name for topic in syllabus.topics.values()]
    ideas = [QCoreApplication.translate("Spreadsheet", name) for name in names]
    titles = [game.title for game in group.rows[0].games]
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
    ]


def _row(group: ClassResults, child: ChildResults) -> list[object]:
    return [
        *map(as_text, (group.title, child.roll, child.name)),
        child.last_played,
        child.needs_help_with,
        "; ".join(child.mix_ups),
        child.play_next,
        *(v for cell in child.cells for v in (cell.percent, cell.tries)),
        *(v for game in child.games for v in (game.progress, round(game.seconds / 60))),
    ]
