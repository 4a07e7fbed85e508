import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.JewelSorter
import Ui

Rectangle {
    id: panel

    required property JewelSorterModel game
    readonly property Challenge challenge: game.lesson.challenge
    readonly property bool narrow: width < Metrics.font(700)
    property int secondsLeft: 1
    readonly property bool timeIsUp: game.timed && secondsLeft === 0

    border.color: timeIsUp ? "#f5566c" : "#ffc531"
    border.width: Metrics.px(2)
    color: Theme.skin.surface
    implicitHeight: grid.implicitHeight + Metrics.px(10)
    radius: Metrics.px(14)

    Component.onCompleted: secondsLeft = game.secondsLeft()

    Connections {
        function onLessonChanged(): void {
            panel.secondsLeft = panel.game.secondsLeft();
        }

        target: panel.game
    }

    Timer {
        interval: 200
        repeat: true
        running: panel.game.timed && panel.secondsLeft > 0 && !panel.game.paused && !panel.game.finished

        onTriggered: {
            panel.secondsLeft = panel.game.secondsLeft();
            if (panel.timeIsUp) {
                Audio.sound.play("warning");
                advice.Accessible.announce(advice.text);
            }
        }
    }

    GridLayout {
        id: grid

        anchors.centerIn: parent
        columnSpacing: Metrics.px(10)
        columns: panel.narrow ? 1 : 2
        rowSpacing: Metrics.px(2)
        width: parent.width - Metrics.px(16)

        Label {
            id: advice

            Layout.fillWidth: true
            // Two lines are kept, so that the warning doesn't move the field.
            Layout.minimumHeight: panel.narrow ? Metrics.font(37) : 0
            color: panel.timeIsUp ? Theme.skin.danger : Theme.skin.text
            size: panel.narrow ? 13 : 15
            text: panel.timeIsUp ? qsTr("Time is up, but you can still finish!") : panel.challenge ? `${Lessons.translated(panel.challenge.name)} — ${Lessons.translated(panel.challenge.advice)}` : ""
            weight: Font.Bold
        }

        AdaptiveRow {
            stacked: panel.width < Metrics.font(280)
            Layout.fillWidth: panel.narrow
            spacing: Metrics.px(4)

            Count {
                words: qsTr("⏱️ %1 s").arg(panel.secondsLeft)
                visible: panel.game.timed
            }

            Count {
                words: qsTr("🔥 Streak: %1").arg(panel.game.standing.streak)
            }
            Count {
                words: qsTr("Mistakes: %1").arg(panel.game.standing.mistakes)
            }
        }
    }

    component Count: Chip {
        Layout.fillWidth: true
        Layout.preferredHeight: implicitHeight
        leftPadding: Metrics.px(8)
        size: 13
        topPadding: Metrics.px(2)
    }
}
