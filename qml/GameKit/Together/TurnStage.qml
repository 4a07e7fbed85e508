pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Ratna.Together
import Ui

// A board between two children who play by turns: they sit beside it, or in a tall window above it.
FocusScope {
    id: stage

    default property alias content: middle.data
    required property DuoModel duo
    required property int turn
    // The width that the board can use. The seats keep close to it.
    required property real boardWidth
    readonly property list<Seat> seats: duo.seats
    readonly property bool wide: width > 1.25 * height
    readonly property int gap: Metrics.px(wide ? 14 : 10)
    readonly property int seatWidth: wide ? Math.min(0.14 * width, Metrics.px(150)) : (width - gap) / 2

    focus: true

    onTurnChanged: Accessible.announce(qsTr("%1's turn").arg(Seats.nameOf(seats[turn].name, seats[turn].isGuest)))

    Repeater {
        model: 2

        SeatCard {
            required property int index

            child: stage.seats[index]
            inTurn: index === stage.turn
            upright: stage.wide
            width: stage.seatWidth
            x: !stage.wide ? index * (width + stage.gap) : index ? middle.x + middle.width + stage.gap : middle.x - stage.gap - width
            y: stage.wide ? (stage.height - height) / 2 : 0
        }
    }

    Item {
        id: middle

        anchors.horizontalCenter: parent.horizontalCenter
        height: stage.height - y
        width: stage.wide ? Math.min(stage.boardWidth, stage.width - 2 * (stage.seatWidth + stage.gap)) : stage.width
        y: stage.wide ? 0 : Metrics.px(52) + stage.gap
    }
}
