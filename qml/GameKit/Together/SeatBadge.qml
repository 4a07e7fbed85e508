import QtQuick
import GameKit
import Ui

// A child's picture, in a ring of their seat's colour.
Rectangle {
    id: badge

    required property int seat
    required property string emoji

    border.color: Seats.colors[seat]
    border.width: Math.max(Metrics.px(4), Math.round(width / 13))
    color: "#fffdf8"
    implicitHeight: implicitWidth
    implicitWidth: Metrics.target
    radius: width / 2

    Emoji {
        anchors.centerIn: parent
        size: Math.round(badge.width * 0.52)
        text: badge.emoji
    }
}
