import QtQuick
import Games.Eva
import Ratna.Eva
import Ui

// A picture that stays on one cell.
Picture {
    required property Tile record
    required property BoardProjection projection
    // In cells.
    property real size: 1.2
    property real lower: 0
    readonly property int row: Math.floor(record.cell / CrystalCatalog.size)
    readonly property point middle: projection.point(record.cell % CrystalCatalog.size, row + lower)

    height: width
    visible: String(source) !== ""
    width: 2 * Math.round(projection.span(row) * size / 2)
    x: Math.round(middle.x - width / 2)
    y: Math.round(middle.y - height / 2)
}
