pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Games.GemFlip
import Ratna.GemFlip
import Ui

// The board, with its score above and its buttons below; on a very low window, beside it.
Card {
    id: card

    required property GemFlipModel game
    required property real heightLimit
    required property bool sideways

    readonly property bool briefed: game.inCampaign || game.warmUp > 0
    readonly property string pictureTitle: game.picture ? qsTranslate("GemFlip", game.picture.title) : ""
    readonly property int padding: Metrics.px(Metrics.narrow || Metrics.low ? 12 : 20)
    readonly property int gap: Metrics.px(Metrics.low ? 6 : 10)
    readonly property real inner: width - 2 * padding
    readonly property real chrome: sideways ? 0 : score.height + controls.height + 2 * gap
    readonly property int boardSize: Math.min(!sideways ? inner : briefed ? inner / 2 : Math.max(inner / 2, inner - padding - Metrics.font(290)), Math.max(Metrics.font(180), heightLimit - 2 * padding - chrome))
    readonly property real textWidth: sideways ? inner - board.width - padding : inner

    readonly property bool stacked: textWidth < Metrics.font(270)
    property bool showing: false

    signal ladderChosen

    function focusBoard(): void {
        board.forceActiveFocus();
    }

    implicitHeight: Math.max(boardSize + chrome, score.height + controls.height + gap) + 2 * padding

    GridLayout {
        id: score

        anchors.right: parent.right
        anchors.rightMargin: card.padding
        columns: card.stacked ? 1 : 2
        rowSpacing: -Metrics.px(3)
        width: card.textWidth
        y: card.padding

        Label {
            Layout.fillWidth: true
            size: 23
            text: {
                if (card.game.warmUp)
                    return qsTr("Warm-up %1 of %2").arg(card.game.warmUp).arg(card.game.warmUps);
                if (card.game.inCampaign)
                    return qsTr("Level %1").arg(card.game.level.number);
                if (card.game.picture)
                    return `${card.game.picture.number}. ${card.pictureTitle}`;
                if (card.game.made)
                    return qsTr("A friend's board");
                return card.game.daily ? qsTr("Today's Mela") : card.game.milestone ? qsTr("The Mela board") : card.game.rung ? qsTr("Rung %1").arg(card.game.rung) : qsTr("Shared puzzle");
            }
            weight: Font.ExtraBold
        }

        Label {
            Layout.alignment: card.stacked ? Qt.AlignLeft : Qt.AlignRight
            color: Theme.gold
            size: 20
            text: qsTr("Moves: %1").arg(card.game.moveCount)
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
            Layout.alignment: card.stacked ? Qt.AlignLeft : Qt.AlignRight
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
        y: card.sideways ? card.padding : Math.round((score.y + score.height + controls.y - height) / 2)
    }

    Loader {
        active: card.sideways && !card.briefed
        anchors.bottom: controls.top
        anchors.right: controls.right
        anchors.top: score.bottom
        width: card.textWidth

        sourceComponent: Standing {
            game: card.game
        }
    }

    ColumnLayout {
        id: controls

        anchors.bottom: parent.bottom
        anchors.margins: card.padding
        anchors.right: parent.right
        spacing: card.gap
        width: card.textWidth

        RowLayout {
            spacing: Metrics.px(4)

            SpeakButton {
                lines: card.game.picture ? [qsTr("This picture is called: %1").arg(card.pictureTitle), instruction.text] : [instruction.text]
            }

            Paragraph {
                id: instruction

                size: Metrics.narrow ? 14 : 15
                text: card.game.picture ? qsTr("Turn off every crystal in the picture.") : card.game.made ? qsTr("A friend made this board. Can you turn it all off?") : qsTr("Turn off all the blue crystals. Pressing a tile also flips the tiles around it.")
            }

            HelpButton {}
        }

        AdaptiveRow {
            spacing: Metrics.px(8)
            stacked: card.stacked

            Button {
                Layout.fillWidth: true
                horizontalPadding: Metrics.px(6)
                text: qsTr("↻ Restart")

                onClicked: card.game.restart()
            }

            IconButton {
                Layout.fillWidth: card.stacked
                ink: card.game.moveCount > 0 || card.game.canTakeBack ? Theme.skin.text : Qt.alpha(Theme.skin.text, 0.35)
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
                symbol: "bulb"
                text: card.game.hintCost ? qsTr("◆ Hint (%1)").arg(card.game.hintCost) : qsTr("Free hint")

                onClicked: card.game.askHint()
            }
        }

        AdaptiveRow {
            stacked: card.stacked
            visible: !card.briefed

            IconButton {
                Layout.fillWidth: card.stacked
                fill: "#0b7f9c"
                fillEnd: "#3559d9"
                radius: Metrics.px(Theme.skin.buttonRadius)
                symbol: "map"
                text: qsTr("Ladder")
                visible: !Navigation.atWork

                onClicked: card.ladderChosen()
            }

            CodeTag {
                code: card.game.code
                size: 15
            }

            Button {
                Accessible.description: qsTr("It earns no reward.")
                Layout.fillWidth: true
                symbol: card.showing ? "stop" : "hand"
                text: card.showing ? qsTr("Stop showing") : qsTr("Show me")
                horizontalPadding: Metrics.px(6)
                size: 15
                visible: !card.game.picture

                onClicked: card.showing = !card.showing

                DoubleTapGuard {}
            }
        }
    }

    // Half a beat for the ring, and half for the press.
    Timer {
        readonly property string board: `${card.game.code} ${card.game.finished}`

        interval: 520
        repeat: true
        running: card.showing && !card.game.paused
        triggeredOnStart: true

        onBoardChanged: card.showing = false
        onTriggered: card.game.showStep()
    }
}
