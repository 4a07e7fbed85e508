pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.Shell
import Ui

// Above every game in a class, so that a teacher who walks past can see whose turn it is.
Rectangle {
    id: strip

    required property WorkModel work

    Accessible.name: qsTr("Playing now: %1").arg(Player.name)
    Accessible.role: Accessible.StaticText
    color: "#1d0c40"

    RowLayout {
        anchors.centerIn: parent
        height: parent.height
        spacing: Metrics.px(6)
        width: Math.min(implicitWidth, strip.width - Metrics.px(12))

        Emoji {
            size: Metrics.px(18)
            text: Player.avatar
        }

        Lettering {
            Layout.fillHeight: true
            Layout.fillWidth: true
            color: "white"
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 9
            size: Metrics.px(17)
            text: Player.name
            verticalAlignment: Text.AlignVCenter
        }

        Repeater {
            model: strip.work.active ? strip.work.steps : []

            Rectangle {
                required property WorkStep modelData

                border.color: modelData.done ? color : Theme.gold
                border.width: Metrics.px(2)
                color: modelData.done ? "#4be08f" : "transparent"
                implicitHeight: Metrics.px(12)
                implicitWidth: implicitHeight
                radius: height / 2
            }
        }
    }
}
