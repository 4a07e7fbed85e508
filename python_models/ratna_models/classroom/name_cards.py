"""Cards to cut out, each with a child's picture and name as the sign-in screen shows them."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from ratna_models.classroom.paper import CENTRE, MUTED, RULE, Paper
from ratna_models.profiles.avatars import AVATARS
from ratna_models.profiles.profile import Profile

_ACROSS, _DOWN = 3, 4
_PICTURE = 132


def pdf(children: Sequence[Profile]) -> bytes:
    paper = Paper()
    width, height = paper.width / _ACROSS, paper.height / _DOWN
    for place, child in enumerate(children):
        row, column = divmod(place % (_ACROSS * _DOWN), _ACROSS)
        if row == column == 0:
            paper.new_sheet()
        card = QRectF(column * width, row * height, width, height).adjusted(4, 4, -4, -4)
        paper.box(card, edge=RULE, radius=14)
        picture = QRectF(card.center().x() - _PICTURE / 2, card.top() + 14, _PICTURE, _PICTURE)
        paper.emoji(picture, AVATARS[child.avatar])
        name = QRectF(card.left() + 8, picture.bottom() + 4, card.width() - 16, 68)
        paper.write(name, child.name, 30, CENTRE, bold=True)
        below = QRectF(name.left(), name.bottom(), name.width(), 24)
        paper.write(
            below, " · ".join(filter(None, (child.group, child.roll))), 15, CENTRE, ink=MUTED
        )
    return paper.finish()
