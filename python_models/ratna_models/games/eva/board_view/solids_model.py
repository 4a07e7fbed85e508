"""The solids, in the form that QML's ProceduralMesh takes.

A Python subclass of QQuick3DGeometry would do too, but can deadlock the render thread.
"""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, QPointF, Slot
from PySide6.QtGui import QImage, QVector3D, QVector4D
from PySide6.QtQml import QmlElement, QmlSingleton

from ratna_models.games.eva.board_view import solids
from ratna_models.games.eva.rules.board import Special
from ratna_models.qt.properties import expose

QML_IMPORT_NAME = "Ratna.Eva"
QML_IMPORT_MAJOR_VERSION = 1

expose(QML_IMPORT_NAME, solids.Obstacle)

_Which = TypeVar("_Which", bound=int)


@QmlElement
class MeshArrays(QObject):
    """With slots and not properties, which QML would read again for each of their vertices."""

    def __init__(self, facets: list[solids.Facet], parent: QObject) -> None:
        super().__init__(parent)
        self._facets = facets

    @Slot(result="QVariantList")
    def positions(self) -> list[QVector3D]:
        return [QVector3D(*corner) for facet in self._facets for corner in facet.corners]

    @Slot(result="QVariantList")
    def normals(self) -> list[QVector3D]:
        """Bent a little outward, so that light glides across a facet."""
        return [
            (normal + QVector3D(*corner).normalized()).normalized()
            for facet in self._facets
            for normal in [QVector3D(*facet.normal) * 3]
            for corner in facet.corners
        ]

    @Slot(result="QVariantList")
    def colors(self) -> list[QVector4D]:
        """Nothing is transparent, so the alpha carries the finish and the shade to crystal.vert."""
        return [
            QVector4D(*colour, 2 * facet.finish + facet.shade)
            for facet in self._facets
            for colour in facet.colours
        ]


@QmlElement
@QmlSingleton
class Solids(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._meshes: dict[tuple[object, int], MeshArrays] = {}

    @Slot(int, result=MeshArrays)
    def crystal(self, kind: int) -> MeshArrays:
        return self._mesh(solids.crystal, kind)

    @Slot(int, result=MeshArrays)
    def regalia(self, special: int) -> MeshArrays:
        """What a special crystal wears."""
        return self._mesh(solids.regalia, Special(special))

    @Slot(int, result=MeshArrays)
    def obstacle(self, which: int) -> MeshArrays:
        return self._mesh(solids.obstacle, solids.Obstacle(which))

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

    def _mesh(self, model: Callable[[_Which], list[solids.Facet]], which: _Which) -> MeshArrays:
        """Made on first use, since most boards need only a few."""
        if (model, which) not in self._meshes:
            self._meshes[model, which] = MeshArrays(model(which), self)
        return self._meshes[model, which]
