import QtQuick
import GameKit
import Shell
import Ui

// For a new player the hand visits each stall as Mitthu names it. It then waits at one.
Demonstration {
    id: tour

    required property Repeater tiles
    property int visited: 0
    readonly property bool touring: isNew && visited < tiles.count
    readonly property GameTile stall: tiles.count ? tiles.itemAt(touring ? visited : firstUnplayed()) as GameTile : null
    readonly property Timer pace: Timer {
        interval: Speech.automatic ? 1500 : 2200
        repeat: true
        running: tour.active && tour.touring && !Speech.words

        onTriggered: tour.visited++
    }

    function firstUnplayed(): int {
        for (let index = 0; index < tiles.count; index++)
            if ((tiles.itemAt(index) as GameTile)?.summary.started === false)
                return index;
        return 0;
    }

    main: true
    mechanic: "stall"
    target: stall
    words: touring ? stall?.card?.introduction ?? "" : qsTr("Tap a picture to play!")
}
