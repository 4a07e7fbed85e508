pragma ComponentBehavior: Bound

import QtQuick
import Games.GemFlip
import Ratna.GemFlip
import Ui

// One cell. It takes presses right up to its neighbours, so none falls in a gap.
Draggable {
    id: tile

    required property int row
    required property int column
    required property int kind
    // When lit. Empty for the usual blue.
    required property string colour
    required property bool lit
    required property bool ringed
    required property bool inReach
    readonly property bool hole: kind === TileKind.HOLE
    readonly property bool tinted: colour !== "" || kind !== TileKind.PLAIN
    readonly property bool aimedAt: held || hover.hovered
    // From 0, dark, to 1, lit. Half way the tile is edge on.
    property real turn: lit ? 1 : 0
    property real swell: 1

    signal chosen

    function shake(): void {
        shaking.restart();
    }

    function pulse(): void {
        pulsing.restart();
    }

    Accessible.description: ringed ? qsTr("Hint: press this tile") : ""
    Accessible.name: [(hole ? qsTr("Row %1, column %2: a hole") : lit ? qsTr("Row %1, column %2: lit") : qsTr("Row %1, column %2: dark")).arg(row + 1).arg(column + 1), Marks.name(kind)].filter(Boolean).join(", ")
    z: activeFocus || ringed || pulsing.running ? 2 : lit ? 1 : 0

    Behavior on turn {
        NumberAnimation {
            duration: Motion.ms(220)
            easing.type: Easing.InOutSine
        }
    }

    // An unsteady finger still presses, as long as it ends on the tile.
    onDropped: spot => {
        if (contains(Qt.point(spot.x - x, spot.y - y)))
            chosen();
    }
    onTapped: chosen()

    Picture {
        anchors.centerIn: parent
        height: width
        opacity: tile.turn
        scale: tile.swell
        source: "halo.svg"
        visible: !tile.colour && !tile.hole
        width: face.width * 1.75
    }

    Loader {
        active: tile.colour !== ""
        anchors.centerIn: parent
        opacity: tile.turn
        width: face.width * 2
        height: width

        sourceComponent: Glow {
            color: Qt.alpha(tile.colour || "white", 0.5)
        }
    }

    Item {
        id: face

        anchors.centerIn: parent
        height: width
        scale: tile.swell * (tile.held ? 0.92 : 1)
        visible: !tile.hole
        width: 2 * Math.round(tile.width * 0.445)

        transform: Scale {
            origin.x: face.width / 2
            xScale: Math.abs(Math.cos(tile.turn * Math.PI))
        }

        Picture {
            anchors.fill: parent
            source: "dark.svg"
            visible: tile.turn < 0.5
        }

        Picture {
            anchors.fill: parent
            source: "lit.svg"
            visible: tile.turn >= 0.5 && !tile.tinted
        }

        Loader {
            active: tile.tinted
            anchors.fill: parent
            visible: tile.turn >= 0.5

            sourceComponent: TintedCrystal {
                faceted: tile.kind === TileKind.PLAIN
                tint: tile.colour || "#22bdff"
            }
        }

        Picture {
            anchors.fill: parent
            source: Marks.picture(tile.kind)

            NumberAnimation on rotation {
                id: shaking

                duration: Motion.ms(600)
                easing.type: Easing.OutElastic
                from: 25
                running: false
                to: 0
            }
        }

        Rectangle {
            anchors.fill: parent
            border.color: "#ffe9a8"
            border.width: Math.max(2, width * 0.045)
            color: tile.aimedAt ? "#38ffffff" : "#1cffffff"
            objectName: "reach"
            radius: width * 0.2
            visible: tile.inReach

            // The pale edge alone is lost on a yellow or white crystal.
            Rectangle {
                anchors.fill: parent
                anchors.margins: parent.border.width
                border.color: "#10143c"
                border.width: parent.border.width
                color: "transparent"
                radius: width * 0.17
                visible: tile.lit && tile.colour !== ""
            }
        }
    }

    Rectangle {
        anchors.centerIn: parent
        border.color: "#2b1a00"
        border.width: width * (tile.colour ? 0.21 : 0.13)
        color: "transparent"
        height: width
        radius: width / 2
        visible: tile.ringed
        // Gold is lost on a yellow crystal, so on a picture it is larger, with wide dark edges.
        width: face.width * (tile.colour ? 1.3 : 0.96)

        Rectangle {
            anchors.fill: parent
            anchors.margins: parent.width * (tile.colour ? 0.06 : 0.02)
            border.color: Theme.gold
            border.width: parent.width * 0.09
            color: "transparent"
            radius: width / 2
        }
    }

    FocusRing {
        anchors.margins: 0
        around: tile
        innerRadius: face.width * 0.18
    }

    HoverHandler {
        id: hover

        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
        cursorShape: Qt.PointingHandCursor
    }

    SequentialAnimation on swell {
        id: pulsing

        loops: 2
        running: false

        NumberAnimation {
            duration: Motion.ms(220)
            easing.type: Easing.OutQuad
            to: 1.22
        }
        NumberAnimation {
            duration: Motion.ms(240)
            easing.type: Easing.InOutQuad
            to: 1
        }
    }
}
