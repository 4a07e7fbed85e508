import QtQuick
import QtQuick.Layouts
import GameKit
import Games.GemFlip
import Ratna.GemFlip
import Ui

// A friend's board, to put out. No moves are counted and nothing costs diamonds.
FocusScope {
    id: screen

    required property GemFlipModel game
    required property string instruction
    readonly property bool sideways: width > height * 1.2 && width >= Metrics.font(440)
    readonly property int padding: Metrics.px(Metrics.narrow || Metrics.low ? 12 : 20)

    Keys.onPressed: event => {
        if (event.key === Qt.Key_H)
            game.askHint();
        else if (event.key === Qt.Key_U || event.matches(StandardKey.Undo))
            game.undo();
        else if (event.key === Qt.Key_R)
            game.restart();
    }

    Connections {
        function onFlipped(): void {
            Audio.sound.play("flip");
        }

        function onHinted(): void {
            Audio.sound.play("hint");
        }

        target: screen.game
    }

    ScrollArea {
        anchors.fill: parent
        contentHeight: card.height

        Card {
            id: card

            height: Math.max(screen.sideways ? screen.height : 0, parts.implicitHeight + 2 * screen.padding)
            width: parent.width

            AdaptiveRow {
                id: parts

                anchors.fill: parent
                anchors.margins: screen.padding
                spacing: screen.padding
                stacked: !screen.sideways

                Board {
                    readonly property real inner: screen.width - 2 * screen.padding
                    readonly property real tall: screen.height - 2 * screen.padding

                    Layout.alignment: Qt.AlignCenter
                    Layout.preferredHeight: Layout.preferredWidth
                    Layout.preferredWidth: screen.sideways ? Math.min(tall, inner - screen.padding - Metrics.font(190)) : Math.min(inner, Math.max(Metrics.px(220), tall - Metrics.font(160)))
                    focus: true
                    game: screen.game
                }

                ColumnLayout {
                    spacing: Metrics.px(screen.sideways ? 12 : 4)

                    Paragraph {
                        lineHeight: 0.85
                        text: screen.instruction
                    }

                    Paragraph {
                        color: Theme.gold
                        size: 18
                        text: qsTr("%n still lit", "", screen.game.lit.length)
                        weight: Font.Bold
                    }

                    AdaptiveRow {
                        stacked: screen.sideways || Metrics.crowded

                        Button {
                            Layout.fillWidth: true
                            symbol: "undo"
                            text: qsTr("Undo")

                            onClicked: screen.game.undo()
                        }

                        Button {
                            Layout.fillWidth: true
                            primary: true
                            symbol: "bulb"
                            text: qsTr("Free hint")

                            onClicked: screen.game.askHint()
                        }
                    }
                }
            }
        }
    }
}
