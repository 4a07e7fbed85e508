"""A class's report on paper: a page to act on, the charts, and then child by child."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QRectF

from ratna_models.classroom.paper import CENTRE, MUTED, RULE, Paper
from ratna_models.classroom.reports import shades
from ratna_models.classroom.reports.figures import Standing
from ratna_models.classroom.reports.records import (
    ChildResults,
    ClassResults,
    HelpNeed,
    Pupil,
    Report,
    StrandChart,
)

_BAR_HEIGHT, _ROW_HEIGHT = 22, 19
_NAME_WIDTH = 140
_NAMES_AT_ONCE = 100


def pdf(reports: Sequence[Report], ideas: int) -> bytes:
    """Each child's first `ideas` cells are the campaign's, and the rest the path's."""
    paper = Paper()
    for report in reports:
        pages = _Pages(paper, report.summary)
        pages.week()
        pages.charts()
        pages.grid(report.rows, slice(ideas, None))
        pages.grid(report.rows, slice(ideas))
    return paper.finish()


class _Pages:
    def __init__(self, paper: Paper, summary: ClassResults) -> None:
        self._paper, self._summary = paper, summary

    def week(self) -> None:
        summary = self._summary
        self._new_sheet()
        if summary.caution:
            self._paper.paragraph(summary.caution, 13, bold=True)
        self._names(QCoreApplication.translate("Printout", "No turn this week"), summary.absent)
        if summary.finished or summary.unfinished:
            finished = QCoreApplication.translate("Printout", "Finished the set work")
            self._names(finished, summary.finished)
            self._names(
                QCoreApplication.translate("Printout", "Not yet finished"), summary.unfinished
            )
        self._names(
            QCoreApplication.translate("Printout", "Moved on (+ new lessons mastered)"),
            summary.moved_on,
        )
        self._heading(QCoreApplication.translate("Printout", "Small groups that need help"))
        for need in summary.needs:
            self._need(need)
        if not summary.needs:
            self._paper.paragraph(summary.no_needs, 13)

    def charts(self) -> None:
        paper = self._paper
        self._new_sheet()
        names = (
            QCoreApplication.translate("Printout", "Secure"),
            QCoreApplication.translate("Printout", "Nearly"),
            QCoreApplication.translate("Printout", "Needs help"),
        )
        for place, (name, (fill, ink)) in enumerate(
            zip(names, shades.OF_STANDING.values(), strict=True)
        ):
            key = QRectF(place * 110, paper.y + 4, 104, 20)
            paper.box(key, fill, radius=4)
            paper.write(key, name, 11, CENTRE, ink=ink)
        tops = [paper.y + 32] * 2
        for chart in (each for each in self._summary.charts if each.bars):
            side = tops.index(min(tops))
            tops[side] = self._chart(chart, side * (paper.width / 2 + 8), tops[side]) + 12
        paper.y = max(tops)
        paper.paragraph(self._summary.method, 11, ink=MUTED)

    def grid(self, children: Sequence[ChildResults], part: slice) -> None:
        """Left out if nobody has tried any of it."""
        paper, topics = self._paper, [cell.name for cell in children[0].cells[part]]
        if not any(cell.tries for child in children for cell in child.cells[part]):
            return
        pitch = (paper.width - _NAME_WIDTH) / len(topics)
        for place, child in enumerate(children):
            if place == 0 or not paper.has_room(_ROW_HEIGHT):
                self._grid_head(topics, pitch)
            paper.write(QRectF(0, paper.y, _NAME_WIDTH - 4, _ROW_HEIGHT), child.full_name, 11)
            for column, cell in enumerate(child.cells[part]):
                area = QRectF(_NAME_WIDTH + column * pitch, paper.y, pitch, _ROW_HEIGHT)
                fill, ink = shades.OF_STANDING.get(cell.standing, ("", MUTED))
                paper.box(area, fill, RULE)
                # A full mark and its tick would not fit in a narrow square.
                text = "✓" if cell.standing is Standing.SECURE else cell.text.replace("\u00a0", "")
                paper.write(area, text, 9, CENTRE, ink=ink)
            paper.y += _ROW_HEIGHT

    def _grid_head(self, topics: Sequence[str], pitch: float) -> None:
        """On every sheet, so that each can be read by itself."""
        paper = self._paper
        self._new_sheet()
        self._heading(
            QCoreApplication.translate("Printout", "First tries in Jewel Sorter, % right")
        )
        paper.paragraph(" · ".join(f"{n}\u00a0{name}" for n, name in enumerate(topics, 1)), 10)
        paper.paragraph(self._summary.legend, 10, ink=MUTED)
        for column in range(len(topics)):
            area = QRectF(_NAME_WIDTH + column * pitch, paper.y, pitch, _ROW_HEIGHT)
            paper.write(area, str(column + 1), 10, CENTRE, bold=True)
        paper.y += _ROW_HEIGHT

    def _chart(self, chart: StrandChart, left: float, top: float) -> float:
        paper, width = self._paper, self._paper.width / 2 - 8
        paper.write(QRectF(left, top, width, 26), chart.name, 15, bold=True)
        top += 26
        for bar in chart.bars:
            paper.write(QRectF(left, top, 0.42 * width, _BAR_HEIGHT), bar.name, 11)
            whole = QRectF(left + 0.44 * width, top + 3, 0.56 * width, _BAR_HEIGHT - 6)
            paper.box(whole, shades.BLANK, RULE)
            x, counts = whole.left(), (bar.secure, bar.nearly, bar.needs_help)
            for count, (fill, ink) in zip(counts, shades.OF_STANDING.values(), strict=True):
                part = QRectF(
                    x, whole.top(), whole.width() * count / self._summary.size, whole.height()
                )
                if count:
                    paper.box(part, fill)
                    paper.write(part, str(count), 10, CENTRE, ink=ink)
                x = part.right()
            top += _BAR_HEIGHT
        return top

    def _need(self, need: HelpNeed) -> None:
        paper = self._paper
        blackboard = QCoreApplication.translate("Printout", "On the blackboard")
        title = f"{need.topic} · {need.lesson} · {need.code}"
        lines = _listed(need.pupils), f"{blackboard}: {need.suggestion}"
        if not paper.has_room(sum(paper.height_of(each, 14) for each in (title, *lines)) + 6):
            self._new_sheet()
        paper.paragraph(title, 14, bold=True)
        paper.paragraph(lines[0], 13)
        paper.paragraph(lines[1], 13, ink=MUTED)
        paper.y += 6

    def _names(self, heading: str, pupils: Sequence[Pupil]) -> None:
        """In parts, so that a whole school's list can go on to another sheet."""
        self._heading(f"{heading}: {len(pupils)}")
        for first in range(0, len(pupils), _NAMES_AT_ONCE):
            text = _listed(pupils[first : first + _NAMES_AT_ONCE])
            if not self._paper.has_room(self._paper.height_of(text, 13)):
                self._new_sheet()
            self._paper.paragraph(text, 13)

    def _heading(self, text: str) -> None:
        if not self._paper.has_room(3 * _BAR_HEIGHT):
            self._new_sheet()
        self._paper.y += 6
        self._paper.paragraph(text, 16, bold=True)

    def _new_sheet(self) -> None:
        paper, summary = self._paper, self._summary
        paper.new_sheet()
        paper.write(
            QRectF(0, 0, paper.width, 30), f"{summary.title} · {summary.week}", 22, bold=True
        )
        paper.y = 30
        paper.paragraph(summary.date, 11, ink=MUTED)


def _listed(pupils: Sequence[Pupil]) -> str:
    return ",  ".join(f"{x.name} {x.remark}".strip().replace(" ", "\u00a0") for x in pupils)
