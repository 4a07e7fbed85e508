import QtQuick
import Ui

// Leads back to the next level to win, when that is out of view.
Pressable {
    id: shortcut

    required property int level
    required property bool below

    implicitHeight: Metrics.px(56)
    implicitWidth: implicitHeight
    radius: height / 2
    text: qsTr("Show level %1").arg(level)

    background: Rectangle {
        border.color: "white"
        border.width: Metrics.px(3)
        radius: shortcut.radius
        scale: shortcut.down ? 0.94 : 1

        gradient: Gradient {
            GradientStop {
                position: 0
                color: "#ff7ac2"
            }
            GradientStop {
                position: 1
                color: "#ffd45e"
            }
        }

        Drawing {
            anchors.fill: parent
            canvas: Qt.size(56, 56)
            elements: `<path d="M28 17V39M18 30 28 40 38 30" transform="rotate(${shortcut.below ? 0 : 180} 28 28)" fill="none" stroke="#3a0b3a" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"/>`
        }
    }
}
