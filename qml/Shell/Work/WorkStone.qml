import QtQuick
import GameKit
import Ratna.Shell
import Ui

// One step of the set work.
Pressable {
    id: stone

    required property WorkStep modelData
    required property bool next
    // Which lesson it is depends on how those before it go.
    readonly property bool known: modelData.tile.number > 0

    Accessible.checkable: true
    Accessible.checked: modelData.done
    implicitHeight: implicitWidth + Metrics.px(12)
    radius: Metrics.px(22)
    text: known ? LevelNames.title(modelData.tile) : LevelNames.track(modelData.tile)

    background: Rectangle {
        border.color: stone.modelData.done ? "#2fbf71" : stone.next ? Theme.gold : "transparent"
        border.width: Metrics.px(5)
        color: stone.modelData.done || stone.next ? "#fffaf0" : "#d9d0ee"
        radius: stone.radius
        scale: stone.down ? 0.96 : 1

        LevelPicture {
            id: picture

            anchors.horizontalCenter: parent.horizontalCenter
            tile: stone.modelData.tile
            width: Math.round(stone.width * 0.56)
            y: Math.round(stone.width * 0.1)
        }

        Label {
            Accessible.ignored: true
            anchors.fill: parent
            anchors.margins: Metrics.px(8)
            anchors.topMargin: picture.y + picture.height
            color: "#2b1257"
            fontSizeMode: Text.Fit
            horizontalAlignment: Text.AlignHCenter
            lineHeight: 0.8
            minimumPixelSize: 9
            size: 15
            text: stone.text
            weight: Font.Bold
        }

        DoneMark {
            visible: stone.modelData.done
            width: Metrics.px(36)
            x: parent.width - 0.8 * width
            y: -0.2 * width
        }
    }
}
