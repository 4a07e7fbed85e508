pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Ui

GameCard {
    id: card

    awning: "#b44df0"
    backdrop: "#4a1a8a"
    backdropEnd: "#0f2f55"
    progress: summary?.done ? qsTr("Trick shown %n time(s)", "", summary.done) : qsTr("A secret trick awaits")
    localTitle: qsTr("Number Magic")
    teaches: qsTr("Do sums in your head and amaze your friends.")
    title: "Number Magic"

    Glow {
        anchors.centerIn: parent
        color: "#ccff7ad9"
        width: card.width
    }

    Picture {
        anchors.fill: parent
        source: "hat.svg"
    }

    Repeater {
        // Text, colour, x, y and size.
        model: [["?", "#ffffff", 0.5, 0.32, 0.42], ["2", "#8fe9ff", 0.24, 0.2, 0.23], ["7", "#ffd45e", 0.74, 0.16, 0.24], ["×", "#ffb3ec", 0.9, 0.34, 0.2], ["+", "#b6ffcf", 0.08, 0.34, 0.18]]

        Lettering {
            required property var modelData

            color: modelData[1]
            font.weight: Font.ExtraBold
            size: card.width * modelData[4]
            text: modelData[0]
            x: card.width * modelData[2] - width / 2
            y: card.width * modelData[3] - height / 2
        }
    }
}
