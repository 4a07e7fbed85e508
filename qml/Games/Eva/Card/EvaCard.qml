pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Ui

GameCard {
    id: card

    awning: "#ff3d8f"
    backdrop: "#0d0b33"
    backdropEnd: "#3a1268"
    daily: qsTr("Go on today's expedition.")
    emoji: "🧭"
    localTitle: qsTr("EVA: Crystal Journey")
    teaches: qsTr("Spot patterns, and light up the Crystal World.")
    title: "EVA: Crystal Journey"
    together: qsTr("Take turns on one board, and reach the goal together.")

    Glow {
        anchors.centerIn: parent
        color: "#aa8a4dff"
        width: card.width * 1.1
    }

    Repeater {
        // Picture, x, y and size.
        model: [["violet-none", 0.5, 0.14, 0.3], ["azure-none", 0.16, 0.34, 0.36], ["gold-none", 0.84, 0.34, 0.36], ["emerald-none", 0.22, 0.8, 0.38], ["pink-none", 0.78, 0.8, 0.36], ["ruby-rainbow", 0.5, 0.53, 0.58]]

        Picture {
            required property var modelData

            height: width
            source: `../art/crystal-${modelData[0]}.svg`
            width: Math.round(card.width * modelData[3])
            x: card.width * modelData[1] - width / 2
            y: card.width * modelData[2] - height / 2
        }
    }
}
