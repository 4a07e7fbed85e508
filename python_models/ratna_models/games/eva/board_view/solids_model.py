"""The solids, in the form that QML's ProceduralMesh takes.

A Python subclass of QQuick3DGeometry would do too, but can deadlock the render thread.
"""

from PySide6.QtCore import QObject, QPointF, Slot
from PySide6.QtGui import QImage, QVector3D, QVector4D
from PySide6.QtQml import QmlElement, QmlSingleton

from ratna_models.games.eva.board_view import solids
from ratna_models.games.eva.rules.board import CRYSTALS, Kind, Special

QML_IMPORT_NAME = "Ratna.Eva"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class MeshArrays(QObject):
    """With slots and not properties, which QML would read again for each of their vertices."""

    def __init__(self, facets: list[solids.Facet], parent: QObject) -> None:
        super().__init__(parent)
        self._corners = [(facet, QVector3D(*at)) for facet in facets for at in facet.corners]

    @Slot(result="QVariantList")
    def positions(self) -> list[QVector3D]:
        return [position for _, position in self._corners]

    @Slot(result="QVariantList")
    def normals(self) -> list[QVector3D]:
        """Bent a little outward, so that light glides across a facet."""
        return [
            (QVector3D(*facet.normal) * 3 + position.normalized()).normalized()
            for facet, position in self._corners
        ]

    @Slot(result="QVariantList")
    def colors(self) -> list[QVector4D]:
        return [QVector4D(facet.shade, facet.white, facet.gold, 1) for facet, _ in self._corners]


@QmlElement
@QmlSingleton
class Solids(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._crystals = {kind: MeshArrays(solids.crystal(kind), self) for kind in CRYSTALS}
        self._regalia = {each: MeshArrays(solids.regalia(each), self) for each in Special}

    @Slot(int, result=MeshArrays)
    def crystal(self, kind: int) -> MeshArrays:
        return self._crystals[Kind(kind)]

    @Slot(int, result=MeshArrays)
    def regalia(self, special: int) -> MeshArrays:
        """What a special crystal wears."""
        return self._regalia[Special(special)]

    @Slot(QImage, "QVariantList", result=bool)
    def areShown(self, picture: QImage, places: list[QPointF]) -> bool:
        """Whether the board alone has crystals at these places, given as shares of its size."""
        pixels = [
            picture.pixelColor(int(place.x() * picture.width()), int(place.y() * picture.height()))
            for place in places
        ]
        # Only a crystal is opaque: the floor is glass, and a halo is light.
        return (
            sum(pixel.alpha() == 255 and pixel.value() > 60 for pixel in pixels) > len(places) / 2
        )
