import QtQuick
import GameKit
import Ratna.Game

// Loads a game's card. Qt 6.12 would leak a summary that was passed through setSource.
Loader {
    id: loader

    required property string folder
    // Unset where only the card's words are wanted.
    property Summary summary
    readonly property GameCard card: item as GameCard

    source: `../../Games/${folder}/Card/${folder}Card.qml`

    onLoaded: (item as GameCard).summary = Qt.binding(() => loader.summary)
}
