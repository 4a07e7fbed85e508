pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Common
import Ratna.GemFlip

// The level picker and the shop.
Panel {
    id: card

    required property GemFlipModel game
    required property bool oneRow
    readonly property int padding: Metrics.px(Metrics.narrow ? 12 : 16)

    signal levelChosen

    implicitHeight: column.implicitHeight + 2 * padding

    ColumnLayout {
        id: column

        anchors.fill: parent
        anchors.margins: card.padding
        spacing: Metrics.px(2)

        Label {
            Accessible.role: Accessible.Heading
            size: 20
            text: qsTr("Choose a level")
            weight: Font.ExtraBold
        }

        Paragraph {
            horizontalAlignment: Text.AlignLeft
            size: 14
            text: qsTr("Finish a level and the next one opens.")
        }

        GridLayout {
            Layout.fillHeight: false
            Layout.topMargin: Metrics.px(8)
            columnSpacing: Metrics.px(card.oneRow ? 4 : 8)
            columns: card.game.levelCount / (card.oneRow ? 1 : 2)
            rowSpacing: Metrics.px(8)
            uniformCellWidths: true

            Repeater {
                model: card.game.levelCount

                LevelButton {
                    required property int index

                    Layout.fillWidth: true
                    enabled: level <= card.game.unlocked
                    level: index + 1
                    current: level === card.game.level
                    stars: card.game.bestStars[index] ?? 0

                    onClicked: {
                        card.game.chooseLevel(level);
                        card.levelChosen();
                    }
                }
            }
        }

        Item {
            Layout.fillHeight: true
            Layout.minimumHeight: Metrics.px(12)
            Layout.fillWidth: true

            Keepsake {
                anchors.fill: parent
                game: card.game
                visible: parent.height >= Metrics.px(64)
            }
        }

        Shop {
            Layout.fillWidth: true
            game: card.game
        }
    }
}
