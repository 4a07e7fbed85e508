"""A PDF of A4 sheets, each painted with the bundled fonts. Text is never read as markup."""

from PySide6.QtCore import QBuffer, QCoreApplication, QIODevice, QMarginsF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QPen,
)
from PySide6.QtSvg import QSvgRenderer

INK, MUTED, RULE = "#1d1633", "#5a5078", "#c9c3da"
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
_WRAP = Qt.TextFlag.TextWordWrap.value
_PICTURE_DOTS = 3


class Paper:
    """Lengths are 96ths of an inch, whatever the screen. `y` is where the next thing goes."""

    def __init__(self) -> None:
        self._buffer = QBuffer()
        self._buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        self._writer = QPdfWriter(self._buffer)
        self._writer.setTitle(QCoreApplication.translate("Printout", "Ratna Mela"))
        self._writer.setResolution(96)
        size, upright = QPageSize(QPageSize.PageSizeId.A4), QPageLayout.Orientation.Portrait
        margins = QMarginsF(12, 12, 12, 12)
        self._writer.setPageLayout(QPageLayout(size, upright, margins, QPageLayout.Unit.Millimeter))
        self._painter = QPainter(self._writer)
        self._pictures: dict[tuple[str, int], QImage] = {}
        self.width, self.height = self._writer.width(), self._writer.height()
        self.y = 0.0
        self._begun = False

    def new_sheet(self) -> None:
        if self._begun:
            self._writer.newPage()
        self._begun, self.y = True, 0

    def has_room(self, height: float) -> bool:
        return self.y + height <= self.height

    def height_of(self, text: str, size: int, width: float = 0, *, bold: bool = False) -> float:
        room = QRectF(0, 0, width or self.width, self.height)
        return self._metrics(size, bold).boundingRect(room, _WRAP, text).height()

    def paragraph(self, text: str, size: int, *, bold: bool = False, ink: str = INK) -> None:
        area = QRectF(0, self.y, self.width, self.height_of(text, size, bold=bold))
        self.write(area, text, size, bold=bold, ink=ink)
        self.y = area.bottom()

    def write(
        self,
        area: QRectF,
        text: str,
        size: int,
        align: Qt.AlignmentFlag = LEFT,
        *,
        bold: bool = False,
        ink: str = INK,
    ) -> None:
        """In smaller letters, if it wouldn't fit."""
        while size > 5:
            needed = self._metrics(size, bold).boundingRect(area, _WRAP, text)
            # The font leaves room above and below its letters, which may overlap a neighbour's.
            if needed.width() <= area.width() + 1 and needed.height() <= area.height() + size / 2:
                break
            size -= 1
        self._painter.setFont(_font(size, bold))
        self._painter.setPen(QColor(ink))
        self._painter.drawText(area, align.value | _WRAP | Qt.TextFlag.TextDontClip.value, text)

    def box(self, area: QRectF, fill: str = "", edge: str = "", radius: float = 0) -> None:
        self._painter.setPen(QPen(QColor(edge), 0.8) if edge else QPen(Qt.PenStyle.NoPen))
        self._painter.setBrush(QColor(fill or "transparent"))
        self._painter.drawRoundedRect(area, radius, radius)

    def emoji(self, area: QRectF, emoji: str) -> None:
        """As an image, which the PDF holds once however often it is shown."""
        key = emoji, round(area.width() * _PICTURE_DOTS)
        if key not in self._pictures:
            image = self._pictures[key] = QImage(key[1], key[1], QImage.Format.Format_ARGB32)
            image.fill(Qt.GlobalColor.transparent)
            with QPainter(image) as painter:
                QSvgRenderer(f":/emoji/{ord(emoji[0]):x}.svg").render(painter)
        self._painter.drawImage(area, self._pictures[key])

    def finish(self) -> bytes:
        self._painter.end()
        return bytes(self._buffer.data().data())

    def _metrics(self, size: int, bold: bool) -> QFontMetricsF:
        return QFontMetricsF(_font(size, bold), self._writer)


def _font(size: int, bold: bool) -> QFont:
    font = QFont("Mela Text", weight=QFont.Weight.ExtraBold if bold else QFont.Weight.Medium)
    font.setPixelSize(size)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setWordSpacing(size / 12)
    return font
