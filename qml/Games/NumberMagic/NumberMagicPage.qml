import QtQuick
import GameKit
import Ratna.NumberMagic
import Ui

Page {
    id: page

    required property NumberMagicModel game
    readonly property int margin: Metrics.px(12)

    guide: HelpContent {
        keys: []

        HelpStep {
            pictures: ["💭", "🔢", "🤫"]
            words: qsTr("Think of a number, and tell nobody.")
        }
        HelpStep {
            pictures: ["🔢", "+", "×", "→", "hand"]
            words: qsTr("Do each sum in your head, then press the big button.")
        }
        HelpStep {
            pictures: ["🪄", "→", "✨", "8", "✨"]
            words: qsTr("At the end the magician knows your answer!")
        }
        HelpStep {
            pictures: ["🔍", "→", "👫"]
            words: qsTr("Then see how it works, and try it on a friend.")
        }
    }
    skin: Skin {
        accent: "#ffffff"
        accentEnd: "#ffc9f0"
        accentText: "#38105e"
        buttonRadius: 18
        control: "#590a0628"
        edge: "#4dffffff"
        focus: "#8fe9ff"
        mutedText: "#e6dcff"
        surface: "#35206b"
        surfaceEnd: "#1a1748"
    }

    Sky {
        frosted: Qt.rect(card.x, card.y - scroller.contentY, card.width, card.height)
    }

    ScrollArea {
        id: scroller

        anchors.fill: parent
        contentHeight: Math.max(height, card.height + 2 * page.margin)

        TrickCard {
            id: card

            anchors.centerIn: parent
            game: page.game
            width: Math.min(Metrics.font(500), page.width - 2 * page.margin)
        }

        // In the window's corners, or in the card's where that leaves no room.
        Item {
            readonly property bool inside: card.x < Metrics.target + 2 * page.margin && card.y < Metrics.target + 2 * page.margin

            anchors.fill: inside ? card : parent
            anchors.margins: page.margin

            HomeButton {}

            PlayerButton {
                anchors.right: parent.right
            }
        }
    }
}
