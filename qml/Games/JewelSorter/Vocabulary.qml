import QtQuick

// What the ideas and their clues are called. A teacher's report reads this too.
QtObject {
    readonly property var clues: Lessons.clues
    readonly property var ideas: ({
            color: qsTr("Color"),
            shape: qsTr("Shape"),
            size: qsTr("Size"),
            stars: qsTr("Counting"),
            pattern: qsTr("Pattern"),
            shine: qsTr("Shine"),
            direction: qsTr("Direction"),
            material: qsTr("Material"),
            warmth: qsTr("Warm or cool"),
            edge: qsTr("Edge"),
            sound: qsTr("Sound"),
            habitat: qsTr("Habitat"),
            texture: qsTr("Texture"),
            sequence: qsTr("Order"),
            mood: qsTr("Mood"),
            light: qsTr("Light"),
            number: qsTr("Numerals"),
            nature: qsTr("Nature"),
            travel: qsTr("Travel"),
            mix: qsTr("Symbols")
        })
}
