"""One child on one sheet, for a parent. It is mostly pictures, and compares them with nobody."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QRectF

from ratna_models.classroom.paper import CENTRE, MUTED, RULE, Paper
from ratna_models.classroom.reports import shades
from ratna_models.classroom.reports.figures import Standing
from ratna_models.classroom.reports.records import ChildResults, Trail
from ratna_models.play.results import MASTERED_STARS

_LABEL_WIDTH = 150
# More than these would not fit the sheet.
_CHIPS_ACROSS, _CHIPS = 4, 8
_MASTERED, _TRIED = "#1f8a4c", "#ffd45e"


def pdf(children: Sequence[ChildResults], date: str) -> bytes:
    paper = Paper()
    for child in children:
        paper.new_sheet()
        _head(paper, child, date)
        _trails(paper, child.trails)
        _chips(paper, child, QCoreApplication.translate("Printout", "Does well"), Standing.SECURE)
        _chips(
            paper, child, QCoreApplication.translate("Printout", "Nearly there"), Standing.NEARLY
        )
        practise = QCoreApplication.translate("Printout", "Needs more practice")
        _chips(paper, child, practise, Standing.NEEDS_HELP)
        if child.suggestion:
            _heading(paper, QCoreApplication.translate("Printout", "To try together"))
            paper.paragraph(child.suggestion, 14)
        _weeks(paper, child)
        _games(paper, child)
        note = QCoreApplication.translate("Printout", "This is a record of play, not a test.")
        paper.write(QRectF(0, paper.height - 20, paper.width, 20), note, 11, CENTRE, ink=MUTED)
    return paper.finish()


def _head(paper: Paper, child: ChildResults, date: str) -> None:
    paper.emoji(QRectF(0, 0, 88, 88), child.emoji)
    paper.write(QRectF(104, 4, paper.width - 104, 48), child.full_name, 32, bold=True)
    about = " · ".join(filter(None, (child.group, date, _product())))
    paper.write(QRectF(104, 52, paper.width - 104, 24), about, 14, ink=MUTED)
    paper.y = 88


def _product() -> str:
    return QCoreApplication.translate("Printout", "Ratna Mela")


def _heading(paper: Paper, text: str) -> None:
    paper.y += 10
    paper.paragraph(text, 17, bold=True)


def _trails(paper: Paper, trails: Sequence[Trail]) -> None:
    _heading(paper, QCoreApplication.translate("Printout", "Lessons"))
    pitch = (paper.width - _LABEL_WIDTH - 50) / max(len(each.stars) for each in trails)
    for trail in trails:
        paper.write(QRectF(0, paper.y, _LABEL_WIDTH - 6, 26), trail.name, 14)
        for place, stars in enumerate(trail.stars):
            _dot(paper, _LABEL_WIDTH + place * pitch, pitch - 2, stars)
        count = f"{trail.mastered}/{len(trail.stars)}"
        paper.write(QRectF(paper.width - 46, paper.y, 46, 26), count, 13, CENTRE, bold=True)
        paper.y += 26
    key = {
        MASTERED_STARS: QCoreApplication.translate("Printout", "Mastered"),
        1: QCoreApplication.translate("Printout", "Tried"),
        0: QCoreApplication.translate("Printout", "Still to come"),
    }
    for place, (stars, name) in enumerate(key.items()):
        _dot(paper, _LABEL_WIDTH + place * 130, pitch - 2, stars)
        paper.write(QRectF(_LABEL_WIDTH + place * 130 + pitch + 2, paper.y, 108, 26), name, 11)
    paper.y += 26


def _dot(paper: Paper, left: float, side: float, stars: int) -> None:
    fill = _MASTERED if stars >= MASTERED_STARS else _TRIED if stars else ""
    area = QRectF(left, paper.y + 13 - side / 2, side, side)
    paper.box(area, fill, MUTED if stars else RULE, side / 2)


def _chips(paper: Paper, child: ChildResults, heading: str, standing: Standing) -> None:
    # From the end, so that the path's skills come before the campaign's ideas.
    cells = [cell for cell in reversed(child.cells) if cell.standing is standing][:_CHIPS]
    if not cells:
        return
    _heading(paper, heading)
    pitch = paper.width / _CHIPS_ACROSS
    for place, cell in enumerate(cells):
        row, column = divmod(place, _CHIPS_ACROSS)
        area = QRectF(column * pitch, paper.y + row * 34, pitch - 6, 29)
        fill, ink = shades.OF_STANDING[standing]
        paper.box(area, fill, radius=14)
        paper.write(area.adjusted(6, 0, -6, 0), cell.name, 13, CENTRE, ink=ink)
    paper.y = area.bottom()


def _weeks(paper: Paper, child: ChildResults) -> None:
    if not child.weeks:
        return
    _heading(paper, QCoreApplication.translate("Printout", "Time played, by week"))
    pitch, tallest = paper.width / len(child.weeks), 64
    floor = paper.y + tallest + 18
    for place, week in enumerate(child.weeks):
        left, height = place * pitch, max(1, week.share * tallest)
        paper.box(QRectF(left + pitch / 4, floor - height, pitch / 2, height), shades.BAR, radius=3)
        paper.write(QRectF(left, floor - height - 18, pitch, 18), week.time, 11, CENTRE)
        paper.write(QRectF(left, floor, pitch, 18), week.label, 11, CENTRE, ink=MUTED)
    paper.y = floor + 18


def _games(paper: Paper, child: ChildResults) -> None:
    _heading(paper, QCoreApplication.translate("Printout", "Games"))
    for game in child.games:
        paper.write(QRectF(0, paper.y, _LABEL_WIDTH - 6, 24), game.title, 14)
        whole = QRectF(_LABEL_WIDTH, paper.y + 7, 240, 10)
        paper.box(whole, shades.BLANK, radius=5)
        whole.setWidth(whole.width() * min(1, game.share))
        paper.box(whole, shades.BAR, radius=5)
        paper.write(QRectF(_LABEL_WIDTH + 252, paper.y, 300, 24), game.progress, 12, ink=MUTED)
        paper.y += 24
