pragma ComponentBehavior: Bound

import QtQuick
import Games.Eva
import Ui

// Lies over one piece's place, and takes its touches, its keyboard focus and its name.
Draggable {
    id: cell

    required property int index
    required property BoardProjection projection
    required property int kind
    required property int special
    required property int frost
    required property bool vine
    required property bool selected
    required property bool inReach
    required property real shimmer
    readonly property int column: index % CrystalCatalog.size
    readonly property int row: Math.floor(index / CrystalCatalog.size)
    readonly property bool hovered: hover.hovered || held

    signal swiped(across: int, down: int)

    Accessible.name: qsTr("Row %1, column %2: %3").arg(row + 1).arg(column + 1).arg([CrystalCatalog.name(kind), CrystalCatalog.specials[special].name, vine ? qsTr("in a vine") : "", ["", qsTr("on frost"), qsTr("on thick frost")][frost]].filter(Boolean).join(", "))
    Accessible.selected: selected
    height: projection.point(column, row + 0.5).y - y
    slack: width * 0.45
    width: projection.span(row)
    x: projection.point(column, row).x - width / 2
    y: projection.point(column, row - 0.5).y

    onDraggingChanged: {
        const sideways = Math.abs(travel.x) > Math.abs(travel.y);
        if (dragging)
            swiped(sideways ? Math.sign(travel.x) : 0, sideways ? 0 : Math.sign(travel.y));
    }

    HoverHandler {
        id: hover

        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
        cursorShape: Qt.PointingHandCursor
    }

    Loader {
        active: cell.selected || cell.inReach || cell.shimmer > 0
        anchors.fill: parent

        sourceComponent: Rectangle {
            border.color: cell.inReach ? "#ff7ad9" : cell.selected ? Theme.gold : "white"
            border.width: Metrics.px(3.5)
            color: Qt.alpha(border.color, cell.inReach ? 0.32 : 0.16)
            objectName: cell.shimmer > 0 ? "shimmer" : ""
            opacity: cell.shimmer || 1
            radius: width * 0.28
        }
    }

    // A dark edge, so that the keyboard's ring shows on frost too.
    Rectangle {
        anchors.fill: ring
        anchors.margins: -Metrics.px(2)
        border.color: "#120c3d"
        border.width: ring.border.width + Metrics.px(4)
        color: "transparent"
        radius: ring.radius + Metrics.px(2)
        visible: ring.visible
    }

    FocusRing {
        id: ring

        anchors.margins: -Metrics.px(2)
        around: cell
        innerRadius: cell.width * 0.2
    }
}
