pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.Game
import Ratna.GemFlip
import Ui

// The level picker and the shop.
Card {
    id: card

    required property GemFlipModel game
    required property bool oneRow
    readonly property int padding: Metrics.px(Metrics.narrow ? 12 : 16)
    readonly property alias warmUpButton: warmUp

    signal ladderChosen
    signal levelChosen

    function choose(levelId: string): void {
        game.openLevel(levelId);
        levelChosen();
    }

    implicitHeight: column.implicitHeight + 2 * padding

    ColumnLayout {
        id: column

        anchors.fill: parent
        anchors.margins: card.padding
        spacing: Metrics.px(2)

        AdaptiveRow {
            Heading {
                size: 20
                text: qsTr("Choose a level")
            }

            Button {
                id: warmUp

                horizontalPadding: 0
                primary: card.game.warmUp > 0
                text: qsTr("Warm-up")

                contentItem: Emoji {
                    size: Metrics.px(26)
                    text: "🐣"
                }

                onClicked: {
                    card.game.openWarmUps();
                    card.levelChosen();
                }
            }

            IconButton {
                fill: "#0b7f9c"
                fillEnd: "#3559d9"
                radius: Metrics.px(Theme.skin.buttonRadius)
                symbol: "map"
                text: qsTr("Ladder")
                visible: !Navigation.atWork

                onClicked: card.ladderChosen()
            }
        }

        Note {
            text: qsTr("Finish a level and the next one opens.")
        }

        GridLayout {
            Layout.fillHeight: false
            Layout.topMargin: Metrics.px(8)
            columnSpacing: Metrics.px(card.oneRow ? 4 : 8)
            columns: card.oneRow && !Metrics.crowded ? 8 : 4
            rowSpacing: Metrics.px(8)
            uniformCellWidths: true

            Repeater {
                model: card.game.levels

                LevelButton {
                    required property LevelRow modelData

                    Layout.fillWidth: true
                    crowned: card.game.ladder.crownedLevels.includes(modelData.number)
                    current: card.game.inCampaign && modelData.id === card.game.level.id
                    enabled: modelData.open
                    level: modelData.number
                    stars: modelData.stars

                    onClicked: card.choose(modelData.id)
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
