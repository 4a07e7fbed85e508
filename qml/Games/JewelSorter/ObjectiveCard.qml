pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Ui

Rectangle {
    id: card

    required property string idea
    required property list<string> clues
    required property string title
    required property string explanation
    required property bool upright

    color: "white"
    implicitHeight: grid.implicitHeight + 2 * grid.anchors.margins
    radius: Metrics.px(20)

    Shadow {
        blur: Metrics.px(12)
        opacity: 0.1
    }

    GridLayout {
        id: grid

        anchors.fill: parent
        anchors.margins: Metrics.px(card.upright ? 16 : 8)
        columnSpacing: Metrics.px(10)
        columns: card.upright || Metrics.crowded ? 1 : 2

        Row {
            Layout.alignment: Qt.AlignCenter

            Repeater {
                model: card.clues

                Sample {
                    required property int index
                    required property string modelData

                    box: index
                    clue: modelData
                    idea: card.idea
                    width: Metrics.px(card.upright ? 54 : 36)
                }
            }
        }

        ColumnLayout {
            spacing: 0

            Paragraph {
                color: Theme.skin.text
                horizontalAlignment: card.upright ? Text.AlignHCenter : Text.AlignLeft
                size: card.upright ? 22 : 18
                text: card.title
                weight: Font.ExtraBold
            }

            Paragraph {
                Layout.fillHeight: true
                horizontalAlignment: card.upright ? Text.AlignHCenter : Text.AlignLeft
                size: card.upright ? 16 : 14
                text: card.explanation
                verticalAlignment: Text.AlignTop
            }
        }
    }
}
