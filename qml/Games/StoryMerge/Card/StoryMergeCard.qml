pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Ui

GameCard {
    id: card

    awning: "#ff8a5c"
    backdrop: "#ffe6ee"
    backdropEnd: "#e6dcff"
    progress: !summary ? "" : qsTr("🏆 %1 of %2 · Best: %3").arg(summary.done).arg(summary.total).arg(summary.bestScore)
    daily: qsTr("Grow today's garden.")
    emoji: "🌷"
    localTitle: qsTr("Story Merge")
    teaches: qsTr("Match pairs and grow a garden story.")
    title: "Story Merge"

    Repeater {
        model: ["🌱", "🌱", "🍃", "🌼", "🏡", "🌷", "🍃", "🌳", "🌼"]

        Rectangle {
            id: tile

            required property int index
            required property string modelData

            border.color: index === 4 ? "#e0a920" : "#e8d8ee"
            border.width: Metrics.px(index === 4 ? 2 : 1)
            color: index === 4 ? "#fff6cf" : "white"
            height: width
            radius: width / 4
            width: Math.round(card.width * 0.3)
            x: Math.round(card.width * 0.35 * (index % 3))
            y: Math.round(card.width * 0.35 * Math.floor(index / 3))

            Emoji {
                anchors.centerIn: parent
                size: tile.width * 0.6
                text: tile.modelData
            }
        }
    }
}
