pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Common
import Ratna.JewelSorter

// A lesson: its bar, its instruction and its field. On a very low window the field goes beside them.
FocusScope {
    id: view

    required property JewelSorterModel game
    readonly property var level: game.level
    readonly property var standing: game.standing
    readonly property bool sideways: height < Metrics.px(480) && width > height * 1.4

    signal levelsRequested

    function tell(message: string, good: bool): void {
        feedback.text = message;
        feedback.good = good;
        feedback.Accessible.announce(message);
    }

    focus: true

    onLevelChanged: feedback.text = ""

    ColumnLayout {
        id: above

        spacing: Metrics.px(4)
        width: view.sideways ? Metrics.px(290) : parent.width

        TopBar {
            level: view.level
            narrow: above.width < Metrics.px(860)
            score: view.standing.score

            onLevelsRequested: view.levelsRequested()
        }

        Paragraph {
            color: Theme.skin.text
            size: above.width < Metrics.px(560) ? 15 : Metrics.low ? 19 : 23
            text: Lessons.instruction(view.level)
            weight: Font.ExtraBold
        }

        Loader {
            Layout.fillWidth: true
            active: view.level.challenge
            visible: active

            sourceComponent: ChallengePanel {
                game: view.game
            }
        }

        RowLayout {
            spacing: Metrics.px(10)

            Label {
                text: `${view.standing.placed.length} / ${view.level.count}`
                weight: Font.ExtraBold
            }

            Meter {
                Layout.fillWidth: true
                color: Qt.alpha(Theme.skin.text, 0.15)
                fraction: view.standing.placed.length / view.level.count
                implicitHeight: Metrics.px(10)
            }
        }
    }

    Playfield {
        id: field

        anchors.fill: parent
        anchors.leftMargin: view.sideways ? above.width + Metrics.px(8) : 0
        anchors.topMargin: view.sideways ? 0 : above.height + Metrics.px(2)
        anchors.bottomMargin: Metrics.font(width < Metrics.px(480) ? 44 : 34)
        focus: true
        game: view.game

        onMissedBoxes: {
            Player.sound.play("miss");
            view.tell(qsTr("Drop the jewel inside one of the boxes."), false);
        }
        onSorted: rightly => {
            Player.sound.play(rightly ? "right" : "wrong");
            view.tell(rightly ? qsTr("Correct! You matched the sorting rule. ✨") : qsTr("Try again. Look carefully and use the clue evidence."), rightly);
        }
    }

    Chip {
        id: feedback

        property bool good

        Accessible.role: Accessible.AlertMessage
        anchors.horizontalCenter: field.horizontalCenter
        color: good ? "#0b6134" : "#a80f35"
        fill: good ? "#d5f9e2" : "#ffe0e6"
        size: Metrics.narrow || view.sideways ? 14 : 16
        topPadding: Metrics.px(1)
        visible: text !== ""
        width: Math.min(implicitWidth, field.width)
        y: Math.round((field.y + field.height + view.height - height) / 2) + Metrics.px(2)
    }
}
