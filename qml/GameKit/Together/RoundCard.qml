pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.Together
import Ui

// Ends a round. It shows the two side by side, and nothing by which to compare them.
Dialog {
    id: card

    required property DuoModel duo
    required property bool won
    // Fixed as it opens, since the next round begins while it still fades.
    property bool wasWon: true
    property list<int> paid
    readonly property list<Seat> seats: duo.seats

    escapable: false
    firstFocus: again
    spoken: [title, note.text].filter(Boolean)
    title: wasWon ? qsTr("You did it together!") : qsTr("The moves have run out.")

    onAboutToShow: {
        wasWon = won;
        paid = Array.from(duo.paid);
    }
    onOpened: {
        Audio.sound.play(wasWon ? "win" : "lose");
        if (wasWon)
            confetti.burst();
    }

    Item {
        Layout.fillWidth: true
        implicitHeight: pair.height

        Row {
            id: pair

            anchors.horizontalCenter: parent.horizontalCenter
            spacing: Metrics.px(8)

            Child {
                seat: 0
            }

            Emoji {
                size: Metrics.px(44)
                text: card.wasWon ? "🙌" : "🤝"
                y: Metrics.px(20)
            }

            Child {
                seat: 1
            }
        }

        Confetti {
            id: confetti

            anchors.centerIn: parent
        }
    }

    Paragraph {
        id: note

        text: !card.wasWon ? qsTr("Try a new board together!") : card.paid.length ? qsTr("You have won tickets for your fair!") : ""
        visible: text !== ""
    }

    Button {
        id: again

        Layout.fillWidth: true
        primary: true
        symbol: "play"
        text: qsTr("Play again")

        onClicked: {
            card.duo.advance();
            card.close();
        }
    }

    BackToHubButton {
        primary: false
    }

    GoOn {
        popup: card
        won: card.wasWon
    }

    component Child: SeatBadge {
        id: child

        emoji: card.seats[seat].emoji
        implicitWidth: Metrics.px(92)

        Picture {
            Accessible.name: qsTr("Tickets for %1").arg(Seats.nameOf(card.seats[child.seat].name, card.seats[child.seat].isGuest))
            Accessible.role: Accessible.Graphic
            fillMode: Image.PreserveAspectFit
            height: width
            rotation: child.seat ? 14 : -14
            source: Qt.resolvedUrl("../ticket.svg")
            visible: card.paid.includes(child.seat)
            width: Metrics.px(58)
            x: child.seat ? child.width - 0.65 * width : -0.35 * width
            y: child.height - 0.72 * height
        }
    }
}
