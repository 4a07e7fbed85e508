import QtQuick
import GameKit
import Ui

Button {
    id: button

    required property int level
    required property int stars
    required property bool current
    required property bool crowned

    Accessible.description: [stars ? qsTr("%n star(s)", "", stars) : "", crowned ? qsTr("Won with no hint") : ""].filter(Boolean).join(", ")
    Accessible.selected: current
    fill: current ? "#4fe3ff" : Theme.skin.control
    fillEnd: current ? "#3d9bff" : fill
    horizontalPadding: 0
    implicitHeight: Metrics.px(26) + Metrics.font(28)
    implicitWidth: Metrics.px(24)
    ink: current ? "#06163f" : Theme.skin.text
    radius: Metrics.px(12)
    text: (enabled ? qsTr("Play level %1") : qsTr("Level %1, locked")).arg(level)

    contentItem: Item {
        Label {
            Accessible.ignored: true
            anchors.centerIn: parent
            anchors.verticalCenterOffset: button.stars || !button.enabled ? -Metrics.px(8) : 0
            color: button.ink
            size: 20
            text: button.level
            weight: Font.ExtraBold
        }

        Stars {
            Accessible.ignored: true
            anchors.bottom: parent.bottom
            anchors.bottomMargin: Metrics.px(3)
            anchors.horizontalCenter: parent.horizontalCenter
            earned: button.stars
            size: Math.min(Metrics.px(13), Math.floor(button.width / 3.5))
            visible: button.stars > 0
        }

        Icon {
            anchors.bottom: parent.bottom
            anchors.bottomMargin: Metrics.px(2)
            anchors.horizontalCenter: parent.horizontalCenter
            implicitHeight: Metrics.px(17)
            name: "lock"
            visible: !button.enabled
        }
    }

    Crown {
        rotation: 18
        visible: button.crowned
        width: Metrics.px(20)
        x: button.width - width * 0.8
        y: -width * 0.4
    }
}
