import QtQuick
import GameKit
import Games.GemFlip
import Ratna.GemFlip
import Ui

// A picture or a rung, on the map.
Pressable {
    id: button

    required property Stop stop
    required property bool next
    readonly property bool isPicture: stop.title !== ""
    readonly property int stars: stop.stars
    readonly property string name: isPicture ? `${stop.number}. ${qsTranslate("GemFlip", stop.title)}` : qsTr("Rung %1").arg(stop.number)

    Accessible.description: [stars ? qsTr("%n star(s)", "", stars) : "", stop.crowned ? qsTr("Won with no hint") : ""].filter(Boolean).join(", ")
    Accessible.selected: next
    enabled: stop.open
    height: width
    radius: width * 0.22
    text: enabled ? name : qsTr("%1, locked").arg(name)

    background: Rectangle {
        border.color: button.next ? "#ff5fb4" : button.stop.passed ? "#5fd8ff" : button.enabled ? "#8b9bff" : "#343d85"
        border.width: Metrics.px(button.next ? 4 : 2)
        color: button.hovered && button.enabled ? "#232b6c" : "#0d1238"
        radius: button.radius
        scale: button.down ? 0.95 : 1

        Glow {
            anchors.centerIn: parent
            color: button.next ? "#ff3ea5" : "#8022b4ff"
            visible: button.next || button.stop.passed
            width: parent.width * (button.next ? 2.3 : 1.9)
            z: -1
        }
    }

    BoardArt {
        // A rung has no one board, so it shows a chequer of its size.
        readonly property list<string> chequer: Array.from({
            length: button.stop.size ** 2
        }, (_, cell) => (cell % button.stop.size + Math.floor(cell / button.stop.size)) % 2 ? "#28317a" : button.enabled ? "#22bdff" : "#4a55a8")

        anchors.centerIn: parent
        colours: button.isPicture ? button.stop.colours : chequer
        shade: !button.isPicture || button.stop.passed || button.next ? "" : button.enabled ? "#8b9bff" : "#3d478f"
        width: Math.round(button.width * 0.72)
    }

    Rectangle {
        anchors.fill: rating
        anchors.margins: -Metrics.px(2)
        color: "#0d1238"
        radius: height / 2
        visible: rating.visible
    }

    Stars {
        id: rating

        Accessible.ignored: true
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.verticalCenter: parent.bottom
        earned: button.stars
        size: Math.round(button.width * 0.24)
        visible: button.stars > 0
    }

    Label {
        Accessible.ignored: true
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.verticalCenter: parent.bottom
        color: button.enabled ? Theme.skin.text : Theme.skin.mutedText
        font.pixelSize: Metrics.px(14)
        leftPadding: Metrics.px(8)
        rightPadding: leftPadding
        text: button.stop.number
        visible: button.stars === 0
        weight: Font.ExtraBold

        background: Rectangle {
            color: button.next ? Theme.skin.accent : Theme.skin.control
            radius: height / 2
        }
    }

    Crown {
        rotation: 18
        visible: button.stop.crowned
        width: Math.round(button.width * 0.42)
        x: button.width - width * 0.68
        y: -width * 0.42
    }

    // The kind of tile that this picture brings in.
    Rectangle {
        color: "#6a3cdc"
        height: width
        radius: width / 2
        visible: button.stop.brings !== TileKind.PLAIN && !button.next
        width: Math.round(button.width * 0.4)
        x: -width * 0.3
        y: x

        Picture {
            anchors.fill: parent
            source: Marks.picture(button.stop.brings)
        }
    }

    Emoji {
        size: button.width * 0.36
        text: button.next ? Player.avatar : ""
        x: -width * 0.35
        y: -height * 0.4
    }
}
