pragma ComponentBehavior: Bound

import QtQuick
import Games.StoryMerge
import Ratna.StoryMerge
import Ui

// The tiles that will come next, on a barrow. The first is the largest.
Illustration {
    id: barrow

    required property list<int> tiles
    required property list<Token> tokens

    Accessible.name: qsTr("Coming next: %1").arg(tiles.map(tile => qsTranslate("StoryMerge", tokens[tile].name)).join(", "))
    implicitHeight: Metrics.target
    implicitWidth: Metrics.px(116)

    Picture {
        anchors.fill: parent
        source: "art/barrow.svg"
    }

    Row {
        spacing: Metrics.px(2)
        x: Metrics.px(8)

        Repeater {
            model: barrow.tiles.length

            Rectangle {
                id: load

                required property int index

                border.color: "#c99a70"
                height: width
                radius: width / 4
                width: Metrics.px(index ? 27 : 34)
                y: Metrics.px(32) - height

                TokenPicture {
                    anchors.centerIn: parent
                    level: barrow.tiles[load.index]
                    tokens: barrow.tokens
                    width: parent.width * 0.82
                }
            }
        }
    }
}
