pragma ComponentBehavior: Bound
import QtQuick
import GameKit
import Ui

// A stop on the workshop's path.
Pressable {
    id: stone

    required property string picture
    property int stars: 0
    property bool next: false
    property string badge

    radius: width / 2

    background: Rectangle {
        border.color: stone.next ? "white" : stone.stars ? Theme.gold : "#a690ff"
        border.width: stone.width / (stone.next ? 14 : 22)
        color: stone.next ? "#ff8fd6" : stone.stars ? "#fff1c2" : "#5b43a8"
        radius: stone.radius
        scale: stone.down ? 0.94 : stone.next ? 1.12 : 1

        Glow {
            anchors.centerIn: parent
            color: "#e6ff7ad9"
            visible: stone.next
            width: stone.width * 1.9
            z: -1
        }
    }
    contentItem: Emoji {
        size: stone.width * 0.52
        text: stone.picture
    }

    Rectangle {
        color: "#1c1040"
        height: width
        radius: width / 2
        visible: stone.badge !== ""
        width: stone.width * 0.38
        x: stone.width * 0.7
        y: -stone.width * 0.04

        Lettering {
            anchors.fill: parent
            color: "white"
            font.weight: Font.Bold
            size: parent.width * 0.66
            text: stone.badge
        }
    }

    Loader {
        active: stone.stars > 0
        anchors.horizontalCenter: parent.horizontalCenter
        y: stone.height * 0.84

        sourceComponent: Stars {
            Accessible.ignored: true
            earned: stone.stars
            size: stone.width * 0.28
        }
    }
}
