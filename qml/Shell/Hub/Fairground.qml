import QtQuick
import Ui

// The evening sky, the big wheel and the tents.
Rectangle {
    id: fair

    readonly property int span: Math.min(height * 0.62, width * (width > height ? 0.34 : 0.62))

    gradient: Gradient {
        GradientStop {
            position: 0
            color: "#140838"
        }
        GradientStop {
            position: 0.45
            color: "#3a1270"
        }
        GradientStop {
            position: 0.75
            color: "#8a2483"
        }
        GradientStop {
            position: 0.93
            color: "#f0656b"
        }
        GradientStop {
            position: 1
            color: "#ffa45c"
        }
    }

    StarField {
        height: parent.height * 0.65
        width: parent.width
    }

    Picture {
        height: width
        source: "art/firework.svg"
        visible: !Metrics.narrow
        width: fair.span * 0.5
        x: fair.width * 0.87 - width / 2
        y: fair.height * 0.3 - height / 2
    }

    Picture {
        height: width
        opacity: 0.7
        visible: !Metrics.narrow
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
                running: !Motion.reduced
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
