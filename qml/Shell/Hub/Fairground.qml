import QtQuick
import Shell
import Ui

// The evening sky, the big wheel and the tents.
EveningSky {
    id: fair

    property bool fireworks: true
    readonly property int span: Math.min(height * 0.62, width * (width > height ? 0.34 : 0.62))

    Picture {
        height: width
        source: "art/firework.svg"
        visible: fair.fireworks && !Metrics.narrow
        width: fair.span * 0.5
        x: fair.width * 0.87 - width / 2
        y: fair.height * 0.3 - height / 2
    }

    Picture {
        height: width
        opacity: 0.7
        visible: fair.fireworks && !Metrics.narrow
        source: "art/firework.svg"
        width: fair.span * 0.26
        x: fair.width * 0.16 - width / 2
        y: fair.height * 0.22 - height / 2
    }

    Item {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: fair.span * 0.06
        height: fair.span * 1.15
        width: fair.span
        x: -fair.span * 0.12

        Picture {
            height: width
            source: "art/wheel.svg"
            width: parent.width

            RotationAnimation on rotation {
                duration: 90000
                from: 0
                loops: Animation.Infinite
                paused: running && !Motion.idle
                running: !Motion.reduced && !Motion.frugal
                to: 360
            }
        }

        Picture {
            anchors.bottom: parent.bottom
            anchors.horizontalCenter: parent.horizontalCenter
            height: parent.width * 0.71
            source: "art/wheel-legs.svg"
            width: parent.width * 0.46
        }
    }

    Picture {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: fair.span * 0.06
        anchors.right: parent.right
        anchors.rightMargin: -fair.span * 0.1
        height: width * 0.75
        source: "art/tents.svg"
        width: fair.span * 1.05
    }

    Picture {
        anchors.bottom: parent.bottom
        height: fair.span * 0.16
        source: "art/ground.svg"
        width: parent.width
    }
}
