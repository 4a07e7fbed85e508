import QtQuick
import Ui

// A thin progress bar.
Rectangle {
    id: meter

    required property real fraction
    // Off where the fraction changes all the time, or the bar would lag behind it.
    property bool glides: true
    property color from: Theme.skin.accent
    property color via: Qt.tint(from, Qt.alpha(to, 0.5))
    property color to: Theme.skin.accentEnd

    color: Theme.skin.control
    implicitHeight: Metrics.px(7)
    radius: height / 2

    Rectangle {
        property real shown: Math.min(1, meter.fraction)

        height: parent.height
        radius: parent.radius
        visible: shown > 0
        width: Math.max(height, parent.width * shown)

        gradient: Gradient {
            orientation: Gradient.Horizontal

            GradientStop {
                position: 0
                color: meter.from
            }
            GradientStop {
                position: 0.5
                color: meter.via
            }
            GradientStop {
                position: 1
                color: meter.to
            }
        }
        Behavior on shown {
            enabled: meter.glides

            NumberAnimation {
                duration: Motion.ms(260)
                easing.type: Easing.OutCubic
            }
        }
    }
}
