import QtQuick
import GameKit
import Ui

GameCard {
    awning: "#19b58a"
    backdrop: "#ffe3ee"
    backdropEnd: "#d9f8e4"
    daily: qsTr("Sort today's Explorer lesson.")
    emoji: "🔍"
    localTitle: qsTr("Jewel Sorter")
    teaches: qsTr("Notice what is alike and what is different.")
    title: "Jewel Sorter"
    together: qsTr("Sort side by side, and fill one jar.")

    Picture {
        anchors.fill: parent
        source: "stall.svg"
    }
}
