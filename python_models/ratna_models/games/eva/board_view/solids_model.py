"""The solids, in the form that QML's ProceduralMesh takes.

A Python subclass of QQuick3DGeometry would do too, but can deadlock the render thread.
"""

from typing import Any

from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QVector3D, QVector4D
from PySide6.QtQml import QmlElement, QmlSingleton

from ratna_models.games.eva.board_view import solids
from ratna_models.games.eva.rules.board import Special

QML_IMPORT_NAME = "Ratna.Eva"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
@QmlSingleton
class Solids(QObject):
    @Slot(int, result="QVariantMap")
    def crystal(self, kind: int) -> dict[str, Any]:
        return _arrays(solids.crystal(kind))

    @Slot(int, result="QVariantMap")
    def regalia(self, special: int) -> dict[str, Any]:
        return _arrays(solids.regalia(Special(special)))


def _arrays(facets: list[solids.Facet]) -> dict[str, Any]:
    positions, normals, colors = [], [], []
    for facet in facets:
        flat = QVector3D(*facet.normal)
        for corner in facet.corners:
            positions.append(position := QVector3D(*corner))
            # Bent a little outward, so that light glides across a facet.
            normals.append((flat * 3 + position.normalized()).normalized())
            colors.append(QVector4D(facet.shade, facet.white, facet.gold, 1))
    return {"positions": positions, "normals": normals, "colors": colors}
