import QtQuick
import GameKit
import Ui

Pressable {
    id: node

    required property int level
    required property string title
    required property int stars
    required property bool current
    required property real labelWidth

    Accessible.description: stars ? qsTr("%n star(s)", "", stars) : ""
    Accessible.selected: current
    text: (enabled ? qsTr("Level %1: %2") : qsTr("Level %1: %2, locked")).arg(level).arg(title)
    width: height

    Keys.onLeftPressed: nextItemInFocusChain(false).forceActiveFocus()
    Keys.onRightPressed: nextItemInFocusChain(true).forceActiveFocus()

    background: Rectangle {
        radius: node.radius
        scale: node.down ? 0.94 : 1

        gradient: Gradient {
            GradientStop {
                position: 0
                color: node.current ? "#ff7ac2" : node.enabled ? "#3568f0" : "#e62b2358"
            }
            GradientStop {
                position: 1
                color: node.current ? "#ffd45e" : node.enabled ? "#7f35e0" : "#e6221b4a"
            }
        }

        Glow {
            anchors.centerIn: parent
            color: "#e6ff9a8a"
            visible: node.current
            width: parent.width * 2
            z: -1
        }

        TranslucentBorder {
            border.color: node.enabled ? "#b3ffffff" : "#26ffffff"
            border.width: Metrics.px(node.current ? 3 : 1)
        }
    }

    Label {
        Accessible.ignored: true
        anchors.centerIn: parent
        anchors.verticalCenterOffset: node.stars || !node.enabled ? -Metrics.px(7) : 0
        color: node.current ? "#3a0b3a" : node.enabled ? "white" : "#a39bd0"
        size: 21
        text: String(node.level)
        weight: Font.ExtraBold
    }

    Rectangle {
        anchors.fill: rating
        anchors.margins: -Metrics.px(1)
        color: "#3a0b3a"
        radius: height / 2
        visible: node.current && rating.visible
    }

    Stars {
        id: rating

        Accessible.ignored: true
        anchors {
            bottom: parent.bottom
            bottomMargin: Metrics.px(4)
            horizontalCenter: parent.horizontalCenter
        }
        earned: node.stars
        size: Metrics.px(13)
        visible: node.stars > 0
    }

    Icon {
        anchors {
            bottom: parent.bottom
            bottomMargin: Metrics.px(4)
            horizontalCenter: parent.horizontalCenter
        }
        color: "#a39bd0"
        implicitHeight: Metrics.px(16)
        name: "lock"
        visible: !node.enabled
    }

    Label {
        Accessible.ignored: true
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.top: parent.bottom
        anchors.topMargin: Metrics.px(2)
        color: Theme.skin.mutedText
        horizontalAlignment: Text.AlignHCenter
        size: 12
        text: node.title
        visible: width > 0
        width: node.labelWidth
    }
}
