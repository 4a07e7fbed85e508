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
    // Room above the stage for the seats, in its parent's coordinates, if they are not to be on it.
    property rect shelf
    readonly property bool shelved: shelf.width > 0
    readonly property list<Seat> seats: duo.seats
    readonly property bool wide: !shelved && width > 1.25 * height
    readonly property int gap: Metrics.px(wide ? 14 : 10)
    readonly property int seatWidth: wide ? Math.min(0.14 * width, Metrics.px(150)) : ((shelf.width || width) - gap) / 2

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
            x: !stage.wide ? (stage.shelved ? stage.shelf.x - stage.x : 0) + index * (width + stage.gap) : index ? middle.x + middle.width + stage.gap : middle.x - stage.gap - width
            y: stage.wide ? (stage.height - height) / 2 : stage.shelved ? stage.shelf.y - stage.y + (stage.shelf.height - height) / 2 : 0
        }
    }

    Item {
        id: middle

        anchors.horizontalCenter: parent.horizontalCenter
        height: stage.height - y
        width: stage.wide ? Math.min(stage.boardWidth, stage.width - 2 * (stage.seatWidth + stage.gap)) : stage.width
        y: stage.wide || stage.shelved ? 0 : Metrics.px(52) + stage.gap
    }
}
