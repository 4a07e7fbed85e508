import QtQuick
import GameKit

HelpContent {
    keys: [["H", qsTr("Hint")], ["N", qsTr("New day")], ["U", qsTr("Take it back")], ["T", qsTr("Trophy collection")]]

    HelpStep {
        pictures: ["🌱", "+", "🌱", "→", "🍃"]
        words: qsTr("Bring two of a kind together, and they grow into something new.")
    }
    HelpStep {
        pictures: ["🌱", "hand", "→", "🌱"]
        words: qsTr("Drag a tile on to its neighbor. Or tap one, and then the other.")
    }
    HelpStep {
        pictures: ["🌱", "🌼", "→", "🌼", "🌱"]
        words: qsTr("Two different neighbors change places.")
    }
    HelpStep {
        pictures: ["🔥", "×", "2"]
        words: qsTr("Merge again quickly to make a combo.")
    }
}
