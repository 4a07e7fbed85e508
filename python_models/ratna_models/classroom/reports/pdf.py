"""A report as PDF, laid out and shaped by Qt with the bundled fonts."""

from collections.abc import Iterable, Sequence
from html import escape

from PySide6.QtCore import QBuffer, QCoreApplication, QIODevice, QMarginsF, QSizeF
from PySide6.QtGui import QFont, QPageLayout, QPageSize, QPdfWriter, QTextDocument

from ratna_models.classroom.reports.figures import Standing
from ratna_models.classroom.reports.records import (
    ClassResults,
)

_TABLE = (
    '<table width="100%" cellpadding="2" cellspacing="0" border="1"'
    ' style="border-collapse: collapse; border-color: #888888">'
)
_NEW_PAGE = ' style="page-break-before: always"'
_SHADES = {
    Standing.NEEDS_HELP: ' bgcolor="#ffc9c9" style="font-weight: 800"',
    Standing.SECURE: ' bgcolor="#e9f8ec"',
}


def of_groups(groups: Sequence[ClassResults]) -> bytes:
    pages = (_group(group, _NEW_PAGE if place else "") for place, group in enumerate(groups))
    return _pdf("".join(pages), QPageLayout.Orientation.Landscape)


def of_child(group: ClassResults) -> bytes:
    """For a group of one."""
    child = group.rows[0]
    games = ((game.title, game.progress, game.time) for game in child.games)
    weeks = "".join(
        f'<tr><td width="12%">{escape(week.label)}</td><td>{_bar(week.share)}</td>'
        f'<td width="22%">{escape(week.time)}</td></tr>'
        for week in child.weeks
    )
    tried = [cell.spoken for cell in child.cells if cell.tries]
    headings = _Headings()
    return _pdf(
        f"<h2>{escape(child.full_name)}</h2>"
        + _lines([f"{group.title} · {group.date}", f"{headings.last}: {child.last_played}"])
        + f"<h3>{headings.next}</h3>{_lines([child.play_next])}"
        + f"<h3>{headings.mixes}</h3>{_lines(child.mix_ups)}"
        + f"<h3>{headings.tries}</h3>{_lines(tried)}"
        + f"<h3>{headings.games}</h3>{_TABLE}{''.join(map(_row, games))}</table>"
        + f'<h3>{headings.weeks}</h3><table width="100%">{weeks}</table>'
        + _lines([group.method]),
        QPageLayout.Orientation.Portrait,
    )


class _Headings:
    def __init__(self) -> None:
        self.name = QCoreApplication.translate("Printout", "Name")
        self.needs = QCoreApplication.translate("Printout", "Who needs help")
        self.tries = QCoreApplication.translate("Printout", "First tries in Jewel Sorter, % right")
        self.each = QCoreApplication.translate("Printout", "Child by child")
        self.last = QCoreApplication.translate("Printout", "Last played")
        self.time = QCoreApplication.translate("Printout", "Time played")
        self.mixes = QCoreApplication.translate("Printout", "Often confuses")
        self.next = QCoreApplication.translate("Printout", "Practise next")
        self.games = QCoreApplication.translate("Printout", "Games")
        self.weeks = QCoreApplication.translate("Printout", "Time played, by week")


def _group(group: ClassResults, page_break: str) -> str:
    headings, children = _Headings(), group.rows
    needs = [f"<b>{escape(n.idea)}</b>: {escape(n.who)}" for n in group.needs]
    numbered = list(enumerate(group.ideas, 1))
    columns = "".join(f'<th width="4%">{number}</th>' for number, _ in numbered)
    grid = "".join(
        f"<tr><td>{escape(child.full_name)}</td>"
        + "".join(
            f'<td align="center"{_SHADES.get(cell.standing, "")}>{cell.text}</td>'
            for cell in child.cells
        )
        + "</tr>"
        for child in children
    )
    titles = (headings.name, headings.last, headings.time, headings.mixes, headings.next)
    details = (
        (c.full_name, c.last_played, c.time, "; ".join(c.mix_ups[:4]) or "–", c.play_next)
        for c in children
    )
    title = escape(f"{group.title} · {group.date}")
    key = " · ".join(f"{number}\u00a0{idea}" for number, idea in numbered)
    return (
        f"<h2{page_break}>{title}</h2>"
        f"<h3>{headings.needs}</h3><p>{'<br>'.join(needs) or escape(group.no_needs)}</p>"
        f"{_lines([group.method])}<h3{_NEW_PAGE}>{headings.tries}</h3>"
        # In the table's head, which is repeated, so that every page can be read by itself.
        f'{_TABLE}<thead><tr><td colspan="{len(numbered) + 1}"><b>{title}</b><br>{escape(key)}<br>'
        f"{escape(group.legend)}</td></tr>"
        f"<tr><th>{headings.name}</th>{columns}</tr></thead>{grid}</table>"
        f"<h3{_NEW_PAGE}>{headings.each}: {title}</h3>"
        f"{_TABLE}<thead>{_row(titles, 'th')}</thead>{''.join(map(_row, details))}</table>"
    )


def _row(cells: Iterable[str], tag: str = "td") -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"


def _lines(lines: Iterable[str]) -> str:
    return f"<p>{'<br>'.join(map(escape, lines)) or '–'}</p>"


def _bar(share: float) -> str:
    bar = f'<table width="{max(1, round(100 * share))}%" cellspacing="0" bgcolor="#555555">'
    return f"{bar}<tr><td></td></tr></table>" if share else ""


def _pdf(html: str, orientation: QPageLayout.Orientation) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(QCoreApplication.translate("Printout", "Ratna Mela"))
    # A pixel of the document is then the same on paper, whatever the screen's density.
    writer.setResolution(96)
    paper, margins = QPageSize(QPageSize.PageSizeId.A4), QMarginsF(12, 12, 12, 12)
    writer.setPageLayout(QPageLayout(paper, orientation, margins, QPageLayout.Unit.Millimeter))
    document = QTextDocument()
    document.documentLayout().setPaintDevice(writer)
    document.setUseDesignMetrics(True)
    font = QFont("Mela Text", 10, QFont.Weight.Medium)
    font.setWordSpacing(1)
    document.setDefaultFont(font)
    document.setPageSize(QSizeF(writer.width(), writer.height()))
    document.setHtml(html)
    document.print_(writer)
    return bytes(buffer.data().data())
