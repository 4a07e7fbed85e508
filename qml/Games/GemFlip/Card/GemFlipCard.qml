pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Ui

GameCard {
    id: card

    readonly property list<int> lit: [0, 2, 4, 6, 8, 12, 16, 18, 20, 22, 24]

    awning: "#1f9df2"
    backdrop: "#1a2160"
    backdropEnd: "#0a0e2e"
    daily: qsTr("Turn off all of today's crystals.")
    emoji: "💎"
    localTitle: qsTr("Gem Flip")
    teaches: qsTr("Think ahead and turn off every crystal.")
    title: "Gem Flip"
    together: qsTr("One makes a board, and the other turns it off.")

    Repeater {
        model: 25

        Picture {
            id: tile

            required property int index
            readonly property real pitch: card.width / 5

            height: width
            source: card.lit.includes(index) ? "../lit.svg" : "../dark.svg"
            width: Math.round(pitch * 0.9)
            x: Math.round(pitch * (index % 5 + 0.05))
            y: Math.round(pitch * (Math.floor(index / 5) + 0.05))

            Picture {
                anchors.centerIn: parent
                height: width
                source: "../halo.svg"
                visible: card.lit.includes(tile.index)
                width: parent.width * 1.8
                z: -1
            }
        }
    }
}
