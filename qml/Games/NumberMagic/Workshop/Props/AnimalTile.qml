pragma ComponentBehavior: Bound
import QtQuick
import Ratna.NumberMagic
import Ui

// An animal, over its signs once they are no secret. It is a button only while one is asked for.
Pressable {
    id: tile

    required property Creature animal
    property bool hinted: false
    readonly property list<string> signs: animal.signs
    readonly property real signSize: signs.length ? Math.min(width / 4.5, height * 0.3) : 0

    Accessible.role: enabled ? Accessible.Button : Accessible.Graphic
    opacity: animal.gone ? 0.12 : 1
    radius: Math.min(width, height) / 6
    text: [qsTranslate("NumberMagic", animal.name), ...signs.filter(Boolean)].join(" ")

    background: Rectangle {
        border.color: tile.hinted ? "#e0228c" : "#d9c2f2"
        border.width: Metrics.px(tile.hinted ? 5 : 1)
        color: tile.hinted ? "#ffe38f" : "#fffaf0"
        radius: tile.radius
        scale: tile.down ? 0.94 : 1
    }

    Emoji {
        height: tile.height - tile.signSize * 1.1
        size: Math.min(width, height) * 0.72
        text: tile.animal.picture
        width: tile.width
    }

    Row {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: tile.signSize / 6
        anchors.horizontalCenter: parent.horizontalCenter

        Repeater {
            model: tile.signs

            Emoji {
                required property string modelData

                height: width
                size: width * 0.84
                text: modelData
                width: tile.signSize
            }
        }
    }

    // Or one wrong choice would be two slips.
    DoubleTapGuard {}
}
