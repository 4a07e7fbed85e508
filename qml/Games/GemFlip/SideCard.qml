pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Ratna.Game
import Ratna.GemFlip
import Ui

// The level picker and the shop.
Card {
    id: card

    required property GemFlipModel game
    required property bool oneRow
    readonly property int padding: Metrics.px(Metrics.narrow ? 12 : 16)
    readonly property bool endless: game.mode === Mode.PATH

    readonly property bool showsLevels: game.inCampaign || game.warmUp > 0
    readonly property alias warmUpButton: warmUp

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
                text: card.showsLevels ? qsTr("Choose a level") : qsTr("Boards solved: %1").arg(card.game.boardsSolved)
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

            Button {
                Accessible.name: card.endless ? qsTr("Levels") : qsTr("Endless")
                fill: "#0b7f9c"
                fillEnd: "#3559d9"
                horizontalPadding: Metrics.px(10)
                size: 15
                symbol: card.endless ? "levels" : "more"
                text: Accessible.name

                onClicked: {
                    if (card.endless)
                        card.game.openCampaign();
                    else
                        card.game.openEndless();
                    card.levelChosen();
                }
            }
        }

        Note {
            text: card.showsLevels ? qsTr("Finish a level and the next one opens.") : qsTr("Play well, and the boards get bigger. \"Show me\" earns no reward.")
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
