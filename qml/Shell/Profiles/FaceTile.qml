import QtQuick
import Ratna.Shell
import Shell
import Ui

// A child's own picture, over their name.
Pressable {
    id: tile

    required property PlayerInfo player
    readonly property bool playedToday: player.daysAway === 0

    Accessible.description: Avatars.names[player.avatar] + (playedToday ? ", " + qsTr("Played today") : "")
    radius: Metrics.px(16)
    text: Avatars.fullName(player)

    background: Rectangle {
        color: tile.hovered ? "#ffffff" : "#f6efff"
        radius: tile.radius
        scale: tile.down ? 0.95 : 1

        Picture {
            id: picture

            anchors.horizontalCenter: parent.horizontalCenter
            height: width
            source: EmojiPictures.source(tile.player.emoji)
            width: Math.round(Math.min(tile.width * 0.7, tile.height - name.height - Metrics.px(6)))
            y: Metrics.px(5)
        }

        Label {
            id: name

            Accessible.ignored: true
            anchors.bottom: parent.bottom
            color: "#2b1257"
            fontSizeMode: Text.Fit
            height: Math.max(Metrics.font(30), Math.round(tile.height * 0.28))
            horizontalAlignment: Text.AlignHCenter
            lineHeight: 0.72
            minimumPixelSize: 8
            size: 17
            text: Avatars.displayName(tile.player)
            weight: Font.Bold
            width: parent.width - 2 * x
            x: Metrics.px(4)
        }

        Lettering {
            color: "#5a5078"
            size: Metrics.px(13)
            text: tile.player.roll.length > 4 ? "" : tile.player.roll
            x: Metrics.px(8)
            y: Metrics.px(2)
        }

        DoneMark {
            visible: tile.playedToday
            width: Metrics.px(20)
            x: parent.width - width - y
            y: Metrics.px(5)
        }
    }
}
