import QtQuick
import Ui

// The fair's host, a young parakeet. His parts share one canvas, 200 units square.
Item {
    id: mitthu

    property bool talking: false
    property bool pointing: false
    // In degrees, as if he faced right: 0 is ahead, -90 up and 90 down.
    property real pointAngle: 0
    property bool mirrored: false
    property bool cheering: false
    property list<string> outfit: Host.outfit
    property bool moving: visible && Motion.lively
    readonly property bool beakOpen: cheering || talking && chatter.phase < 0.5
    readonly property real unit: width / 200
    // Any steeper, and the wing would be behind his head or below his feet.
    readonly property real aim: Math.max(-50, Math.min(50, pointAngle))

    height: width

    Item {
        height: mitthu.height
        width: mitthu.width
        y: -7 * Math.sin(Math.PI * hop.phase) * mitthu.unit

        transform: Scale {
            origin.x: mitthu.width / 2
            xScale: mitthu.mirrored ? -1 : 1
        }

        Part {
            angle: mitthu.cheering ? -38 : mitthu.pointing ? mitthu.aim : 85
            name: "wing"
            pivot: Qt.point(118, 134)
            visible: mitthu.cheering || mitthu.pointing || angle < 80
        }

        Part {
            angle: 34
            mirror: true
            name: "wing"
            pivot: Qt.point(82, 134)
            visible: mitthu.cheering
            x: -14 * mitthu.unit
        }

        Part {
            name: "body"
        }

        Part {
            name: "wing-folded"
            visible: !mitthu.cheering
        }

        Garment {
            name: mitthu.outfit[2]
        }

        Part {
            angle: (mitthu.cheering ? -6 : mitthu.pointing ? mitthu.aim / 8 : 0) - (chatter.running && chatter.phase < 0.5 ? 2.5 : 0)
            name: "head"
            pivot: Qt.point(92, 112)

            Part {
                name: mitthu.cheering ? "eyes-happy" : blink.shut ? "eyes-shut" : "eyes"
            }

            // Both stay loaded, since they take turns several times a second.
            Part {
                name: "beak"
                visible: !mitthu.beakOpen
            }

            Part {
                name: "beak-open"
                visible: mitthu.beakOpen
            }

            Garment {
                name: mitthu.outfit[1]
            }

            Garment {
                name: mitthu.outfit[0]
            }
        }
    }

    Loop {
        id: hop

        duration: 560
        running: mitthu.moving && mitthu.cheering
    }

    Timer {
        id: blink

        property bool shut: false

        interval: Motion.ms(shut ? 130 : 3500 + 2500 * Math.random())
        repeat: true
        running: mitthu.moving && !mitthu.cheering

        onRunningChanged: shut = false
        onTriggered: shut = !shut
    }

    Loop {
        id: chatter

        duration: 300
        running: mitthu.moving && mitthu.talking && !mitthu.cheering
    }

    component Garment: Picture {
        required property string name

        height: width
        source: name && Qt.resolvedUrl(`outfits/${name}.svg`)
        width: parent.width
    }

    component Part: Picture {
        id: part

        required property string name
        property point pivot
        property real angle: 0

        height: width
        source: Qt.resolvedUrl(`art/${name}.svg`)
        width: parent.width

        transform: Rotation {
            angle: part.angle
            origin.x: part.pivot.x * part.width / 200
            origin.y: part.pivot.y * part.width / 200
        }

        Behavior on angle {
            enabled: part.parent.visible && Motion.lively
            NumberAnimation {
                duration: Motion.flourish(180)
            }
        }
    }
}
