import QtQuick
import QtQuick.Layouts
import Common
import Ratna.GemFlip

// The board, with its score above and its buttons below; on a very low window, beside it.
Panel {
    id: card

    required property GemFlipModel game
    required property real heightLimit
    required property bool sideways
    readonly property alias held: board.held

    readonly property int padding: Metrics.px(Metrics.narrow || Metrics.low ? 12 : 20)
    readonly property int gap: Metrics.px(Metrics.low ? 6 : 10)
    readonly property real inner: width - 2 * padding
    readonly property real chrome: sideways ? 0 : status.height + controls.height + 2 * gap
    readonly property int boardSize: Math.max(Metrics.px(180), Math.min(sideways ? inner / 2 : inner, heightLimit - 2 * padding - chrome))
    readonly property real textWidth: sideways ? inner - board.width - padding : inner

    function focusBoard(): void {
        board.forceActiveFocus();
    }

    implicitHeight: boardSize + chrome + 2 * padding

    GridLayout {
        id: status

        anchors.right: parent.right
        anchors.rightMargin: card.padding
        columns: 2
        rowSpacing: -Metrics.px(3)
        width: card.textWidth
        y: card.padding

        Label {
            Layout.fillWidth: true
            size: 23
            text: qsTr("Level %1").arg(card.game.level)
            weight: Font.ExtraBold
        }

        Label {
            Layout.alignment: Qt.AlignRight
            color: Theme.gold
            size: 20
            text: qsTr("Moves: %1").arg(card.game.moves)
            weight: Font.ExtraBold
        }

        RowLayout {
            Stars {
                earned: card.game.stars
                size: Metrics.px(15)
            }

            Paragraph {
                horizontalAlignment: Text.AlignLeft
                size: 14
                text: qsTr("Goal: %n move(s)", "", card.game.par)
            }
        }

        Label {
            Layout.alignment: Qt.AlignRight
            color: "#7fe7ff"
            size: 14
            text: qsTr("%n still lit", "", card.game.lit.length)
            weight: Font.Bold
        }
    }

    Board {
        id: board

        focus: true
        game: card.game
        height: card.boardSize
        width: card.boardSize
        x: card.sideways ? card.padding : Math.round((card.width - width) / 2)
        y: card.sideways ? card.padding : Math.round((status.y + status.height + controls.y - height) / 2)
    }

    ColumnLayout {
        id: controls

        anchors.bottom: parent.bottom
        anchors.margins: card.padding
        anchors.right: parent.right
        spacing: card.gap
        width: card.textWidth

        Paragraph {
            size: Metrics.narrow ? 14 : 15
            text: qsTr("Put out all the blue crystals. Pressing a tile also flips the tiles around it.")
        }

        RowLayout {
            spacing: Metrics.px(8)

            Button {
                Layout.fillWidth: true
                horizontalPadding: Metrics.px(6)
                text: qsTr("↻ Restart")

                onClicked: card.game.restart()
            }

            IconButton {
                ink: card.game.moves > 0 ? Theme.skin.text : Qt.alpha(Theme.skin.text, 0.35)
                implicitWidth: Metrics.px(52)
                radius: Metrics.px(Theme.skin.buttonRadius)
                symbol: "undo"
                text: qsTr("Undo")

                onClicked: card.game.undo()
            }

            Button {
                Layout.fillWidth: true
                horizontalPadding: Metrics.px(6)
                primary: true
                text: qsTr("◆ Hint (%1)").arg(card.game.hintCost)

                onClicked: card.game.askHint()
            }
        }
    }
}
