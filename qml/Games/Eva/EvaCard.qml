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
    teaches: qsTr("Spot patterns, and light up the Crystal World.")
    title: "EVA: Crystal Journey"

    Glow {
        anchors.centerIn: parent
        color: "#aa8a4dff"
        width: card.width * 1.1
    }

    Repeater {
        // Kind, special, x, y and size.
        model: [[4, 0, 0.5, 0.14, 0.3], [1, 0, 0.16, 0.34, 0.36], [3, 0, 0.84, 0.34, 0.36], [2, 0, 0.22, 0.8, 0.38], [5, 0, 0.78, 0.8, 0.36], [0, 4, 0.5, 0.53, 0.58]]

        Picture {
            required property var modelData

            height: width
            source: CrystalCatalog.picture(modelData[0], modelData[1])
            width: Math.round(card.width * modelData[4])
            x: card.width * modelData[2] - width / 2
            y: card.width * modelData[3] - height / 2
        }
    }
}
