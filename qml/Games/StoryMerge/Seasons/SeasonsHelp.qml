import QtQuick
import GameKit

HelpContent {
    keys: [["H", qsTr("Hint")], ["N", qsTr("A fresh start")], ["U", qsTr("Take it back")]]

    HelpStep {
        pictures: ["🌼", "🌼", "→", "🌷", "🐐"]
        words: qsTr("Grow what your visitors ask for.")
    }
    HelpStep {
        pictures: ["🌱", "🌼", "→", "🌼", "🌱"]
        words: qsTr("Swap to bring twins together. It takes a move.")
    }
    HelpStep {
        pictures: [Qt.resolvedUrl("art/barrow.svg"), "→", "🌱"]
        words: qsTr("The barrow shows which tile comes next.")
    }
    HelpStep {
        pictures: ["🌼", Qt.resolvedUrl("art/stone.svg"), "🌼"]
        words: qsTr("Stones never move. Go round them.")
    }
    HelpStep {
        pictures: [Qt.resolvedUrl("art/can.svg"), "+", "🌸", "→", "🥭"]
        words: qsTr("Slide the can on to a plant, and it grows!")
    }
    HelpStep {
        pictures: ["💧", "+", "💧", Qt.resolvedUrl("art/weed.svg")]
        words: qsTr("Merge beside a weed, before it spreads!")
    }
}
