pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Ratna.GemFlip
import Ui

// The level picker and the shop.
Card {
    id: card

    required property GemFlipModel game
    required property bool oneRow
    readonly property int padding: Metrics.px(Metrics.narrow ? 12 : 16)

    readonly property var puzzle: game.puzzle

    signal levelChosen

    implicitHeight: column.implicitHeight + 2 * padding

    ColumnLayout {
        id: column

        anchors.fill: parent
        anchors.margins: card.padding
        spacing: Metrics.px(2)

        AdaptiveRow {
            Heading {
                size: 20
                text: card.puzzle.code ? qsTr("Boards solved: %1").arg(card.puzzle.solved) : qsTr("Choose a level")
            }

            Button {
                Accessible.name: card.puzzle.endless ? qsTr("Levels") : qsTr("Endless")
                fill: "#0b7f9c"
                fillEnd: "#3559d9"
                horizontalPadding: Metrics.px(10)
                size: 15
                text: Accessible.name

                onClicked: {
                    if (card.puzzle.endless)
                        card.game.openCampaign();
                    else
                        card.game.openEndless();
                    card.levelChosen();
                }
            }
        }

        Note {
            text: card.puzzle.code ? qsTr("Solve boards well, and they grow. Show me earns no reward.") : qsTr("Finish a level and the next one opens.")
        }

        GridLayout {
            Layout.fillHeight: false
            Layout.topMargin: Metrics.px(8)
            columnSpacing: Metrics.px(card.oneRow ? 4 : 8)
            columns: card.game.levelCount / (card.oneRow && !Metrics.crowded ? 1 : 2)
            rowSpacing: Metrics.px(8)
            uniformCellWidths: true

            Repeater {
                model: card.game.levelCount

                LevelButton {
                    required property int index

                    Layout.fillWidth: true
                    current: level === card.game.level
                    enabled: Array.from(card.game.openLevels).includes(level)
                    level: index + 1
                    stars: card.game.bestStars[index] ?? 0

                    onClicked: {
                        card.game.openCampaign();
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
                visible: parent.height >= Metrics.font(64)
            }
        }

        Shop {
            Layout.fillWidth: true
            game: card.game
            visible: card.game.shop
        }
    }
}
