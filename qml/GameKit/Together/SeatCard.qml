import QtQuick
import GameKit
import Ratna.Together
import Ui

// One of two children who play by turns. It swells, lights up and points while it is theirs.
Rectangle {
    id: card

    required property Seat child
    required property bool inTurn
    // With the name under the picture, and not beside it.
    required property bool upright
    readonly property string name: Seats.nameOf(child.name, child.isGuest)
    readonly property int padding: Metrics.px(upright ? 8 : 4)

    Accessible.name: inTurn ? qsTr("%1's turn").arg(name) : name
    Accessible.role: Accessible.StaticText
    border.color: inTurn ? "white" : Seats.colors[child.place]
    border.width: Metrics.px(inTurn ? 3 : 2)
    color: inTurn ? Seats.colors[child.place] : "#e61d1450"
    height: badge.height + 2 * padding + (upright ? label.height : 0)
    radius: Metrics.px(26)
    scale: inTurn ? 1 : 0.84

    Behavior on scale {
        NumberAnimation {
            duration: Motion.ms(320)
            easing.overshoot: 3
            easing.type: Easing.OutBack
        }
    }

    // It is how a child who can't read knows whose turn it is, so Mitthu keeps off it.
    Illustration {
        Accessible.ignored: true
        anchors.fill: parent
    }

    // Towards the board.
    Drawing {
        anchors.centerIn: parent
        anchors.horizontalCenterOffset: card.upright ? (card.child.place ? -1 : 1) * (card.width + width * 0.6) / 2 : 0
        anchors.verticalCenterOffset: card.upright ? 0 : (card.height + height * 0.6) / 2
        canvas: Qt.size(24, 24)
        elements: `<path d="${!card.upright ? "M2 3H22L12 18Z" : card.child.place ? "M21 2V22L6 12Z" : "M3 2V22L18 12Z"}" fill="${paint(card.color)}" stroke="white" stroke-width="2.5" stroke-linejoin="round"/>`
        height: width
        visible: card.inTurn
        width: Metrics.px(card.upright ? 28 : 18)
        z: -1
    }

    SeatBadge {
        id: badge

        emoji: card.child.emoji
        implicitWidth: card.upright ? card.width - 2 * card.padding : Metrics.target
        seat: card.child.place
        x: card.padding
        y: card.padding
    }

    Label {
        id: label

        Accessible.ignored: true
        color: card.inTurn ? Seats.ink : "white"
        font.pixelSize: Math.min(Metrics.font(20), 0.55 * height)
        fontSizeMode: Text.Fit
        height: card.upright ? Metrics.font(38) : badge.height
        horizontalAlignment: Text.AlignHCenter
        lineHeight: 0.75
        minimumPixelSize: 8
        text: card.name
        weight: Font.ExtraBold
        width: card.width - x - Metrics.px(8)
        x: card.padding + (card.upright ? 0 : badge.width)
        y: card.padding + (card.upright ? badge.height : 0)
    }
}
