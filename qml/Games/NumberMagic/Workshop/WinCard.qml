import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.NumberMagic
import Ui

// After any level of the workshop.
Dialog {
    id: card

    required property NumberMagicModel game
    readonly property bool built: game.venue === Venue.BUILDER
    readonly property bool own: built && game.builder.open

    emblem: game.stone.picture
    firstFocus: next
    spoken: [title]
    title: own ? qsTr("Your own trick is ready!") : built && game.builder.vanished ? qsTr("No bag is left, so it works for every number!") : qsTr("Well done!")

    onAboutToShow: fanfare.play()

    GoOn {
        popup: card
        stars: card.game.stars
    }

    WinStars {
        id: fanfare

        earned: card.game.stars
        size: Metrics.px(56)
    }

    ButtonRow {
        Button {
            Layout.fillWidth: true
            symbol: "map"
            text: qsTr("The workshop")
            visible: !Navigation.atWork

            onClicked: card.dismiss()
        }

        Button {
            id: next

            Layout.fillWidth: true
            primary: true
            symbol: "play"
            text: card.own ? qsTr("Perform it") : qsTr("Go on")

            onClicked: {
                card.close();
                card.game.advance();
            }
        }
    }
}
