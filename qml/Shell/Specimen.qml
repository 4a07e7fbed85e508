pragma ComponentBehavior: Bound
import QtQuick
import Ui

// For --doctor, which looks at its pixels: a row of squares, each with one sample in black on white.
Row {
    id: specimen

    required property string emoji
    required property list<string> letters

    z: 1000

    Square {
        Emoji {
            anchors.centerIn: parent
            size: 30
            text: specimen.emoji
        }
    }

    Repeater {
        model: [specimen.emoji, ...specimen.letters]

        Square {
            id: square

            required property string modelData

            EmojiLabel {
                anchors.centerIn: parent
                color: "black"
                font.pixelSize: 30
                words: square.modelData
            }
        }
    }

    component Square: Rectangle {
        color: "white"
        height: 56
        width: height
    }
}
