import QtQuick
import Ratna.Album
import Ui

// A sticker that has been found, or the outline of one that is still to find.
Pressable {
    id: button

    required property PageRow page
    required property StickerRow sticker
    required property bool picked
    readonly property string name: qsTranslate(page.folder, sticker.name)
    readonly property string line: sticker.found ? qsTr("Your sticker: %1").arg(name) : qsTranslate(page.folder, sticker.hint)
    // The name is written only where it leaves the picture large.
    readonly property int nameHeight: Math.min(width, height) >= Metrics.font(140) ? Metrics.font(42) : 0
    // From 0 to a whole turn, for one wiggle.
    property real phase: 0

    Accessible.description: line
    Accessible.selected: picked
    text: sticker.found ? name : qsTr("Still to find: %1").arg(name)

    background: Rectangle {
        border.color: Theme.gold
        border.width: Metrics.px(2)
        color: "#24ffffff"
        radius: button.radius
        visible: button.picked
    }
    contentItem: Item {
        Picture {
            id: picture

            anchors.centerIn: parent
            anchors.verticalCenterOffset: -Math.round(button.nameHeight / 2)
            height: width
            rotation: 8 * Math.sin(2 * button.phase)
            scale: 1 + 0.16 * Math.sin(button.phase / 2)
            smooth: true
            source: `image://album/${button.sticker.found ? "sticker" : "outline"}/${button.page.id}/${button.sticker.id}`
            width: Math.min(button.width, button.height - button.nameHeight)
        }

        Label {
            Accessible.ignored: true
            anchors.top: picture.bottom
            color: button.sticker.found ? Theme.skin.text : Theme.skin.mutedText
            horizontalAlignment: Text.AlignHCenter
            lineHeight: 0.8
            size: 14
            text: button.name
            visible: button.nameHeight > 0
            weight: Font.Bold
            width: parent.width
        }
    }
    NumberAnimation on phase {
        id: wiggle

        duration: Motion.ms(480)
        from: 0
        running: false
        to: 2 * Math.PI
    }

    onClicked: wiggle.restart()
}
