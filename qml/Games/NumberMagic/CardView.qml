import QtQuick
import GameKit
import Ratna.NumberMagic
import Ui

// The glass card in the middle of the window, with the magician beside it where there is room.
FocusScope {
    id: view

    required property NumberMagicModel game
    readonly property int margin: Metrics.px(12)
    readonly property rect glass: Qt.rect(card.x, card.y - scroller.contentY, card.width, card.height)

    signal workshopRequested

    focus: true

    Magician {
        id: magician

        casting: card.pausing
        glad: card.revealed
        height: Math.min(view.height * 0.62, (card.x - view.margin) * 1.2)
        visible: height > Metrics.px(170)
        x: card.x - width - view.margin / 2
        y: Math.min(view.height - view.margin, card.y + card.height) - height
    }

    ScrollArea {
        id: scroller

        anchors.fill: parent
        contentHeight: Math.max(height, card.height + 2 * view.margin)

        TrickCard {
            id: card

            accompanied: magician.visible
            anchors.centerIn: parent
            game: view.game
            width: Math.min(Metrics.font(500), view.width - 2 * view.margin)

            onWorkshopRequested: view.workshopRequested()
        }

        // In the window's corners, or in the card's where that leaves no room.
        Item {
            readonly property bool inside: card.x < Metrics.target + 2 * view.margin && card.y < Metrics.target + 2 * view.margin

            anchors.fill: inside ? card : parent
            anchors.margins: view.margin

            HomeButton {}

            PlayerButton {
                anchors.right: parent.right
            }
        }
    }
}
