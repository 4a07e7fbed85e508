pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.JewelSorter
import Ui

// A lesson: its bar, its instruction and its field. On a very low window the field goes beside them.
FocusScope {
    id: view

    required property JewelSorterModel game
    readonly property LessonView lesson: game.lesson
    readonly property Standing standing: game.standing
    readonly property bool sideways: Metrics.windowHeight < Metrics.px(480) && width > Metrics.windowHeight * 1.4 && Metrics.textScale === 1
    readonly property real wordsWidth: sideways ? Metrics.px(290) : width
    // With large text the page scrolls, rather than squeeze the field.
    readonly property real leastHeight: Metrics.textScale === 1 ? 0 : above.height + Math.min(Metrics.font(380), Metrics.windowHeight)

    signal levelsRequested

    function tell(message: string, good: bool): void {
        feedback.words = message;
        feedback.good = good;
        feedback.Accessible.announce(message);
    }

    function correct(message: string): void {
        tell(message, false);
        narration.say([message], false);
    }

    focus: true

    Narration {
        id: narration
    }

    Connections {
        function onLessonChanged(): void {
            feedback.words = "";
        }

        target: view.game
    }

    ColumnLayout {
        id: above

        spacing: Metrics.px(4)
        width: view.wordsWidth

        TopBar {
            lesson: view.lesson
            room: view.wordsWidth
            score: view.standing.score

            onLevelsRequested: view.levelsRequested()
        }

        Paragraph {
            color: Theme.skin.text
            size: view.wordsWidth < Metrics.px(560) ? 15 : Metrics.low ? 19 : 23
            text: Lessons.instruction(view.lesson)
            weight: Font.ExtraBold
        }

        CodeTag {
            code: view.game.code
            color: Theme.skin.text
            visible: code !== "" && view.wordsWidth < Metrics.font(480)
        }

        Loader {
            Layout.fillWidth: true
            active: view.lesson.challenge !== null
            visible: active

            sourceComponent: ChallengePanel {
                game: view.game
            }
        }

        AdaptiveRow {
            spacing: Metrics.px(4)

            Label {
                rightPadding: Metrics.px(4)
                text: `${view.standing.placed.length} / ${view.lesson.jewelCount}`
                weight: Font.ExtraBold
            }

            ProgressMeter {
                Layout.fillWidth: true
                color: Qt.alpha(Theme.skin.text, 0.15)
                fraction: view.standing.placed.length / view.lesson.jewelCount
                implicitHeight: Metrics.px(10)
            }

            CodeTag {
                Layout.fillWidth: false
                code: view.game.code
                color: Theme.skin.text
                visible: code !== "" && above.width >= Metrics.font(480)
            }

            RowLayout {
                Layout.fillWidth: false
                spacing: Metrics.px(4)

                SpeakButton {
                    fill: Theme.skin.surface
                    lines: [...Lessons.instructionLines(view.lesson), Lessons.translated(view.lesson.challenge?.advice ?? "")]
                }

                HelpButton {
                    fill: Theme.skin.surface
                }
            }
        }
    }

    Playfield {
        id: field

        anchors.fill: parent
        anchors.leftMargin: view.sideways ? above.width + Metrics.px(8) : 0
        anchors.topMargin: view.sideways ? 0 : above.height + Metrics.px(2)
        anchors.bottomMargin: Metrics.font(width < Metrics.font(260) ? 64 : width < Metrics.font(480) ? 44 : 34)
        focus: true
        game: view.game

        onBoxAsked: box => {
            const lines = Lessons.boxLines(view.lesson.boxes[box]);
            view.tell(lines.join(" + "), true);
            narration.say(lines, false);
        }
        onMissedBoxes: {
            Audio.sound.play("miss");
            view.correct(qsTr("Drop the jewel inside one of the boxes."));
        }
        onSorted: rightly => {
            Audio.sound.play(rightly ? "right" : "wrong");
            if (rightly) {
                view.tell(qsTr("Correct! You matched the sorting rule. ✨"), true);
                if (!view.game.finished)
                    Host.cheer();
            } else {
                view.correct(qsTr("Try again. Look carefully and use the clue evidence."));
            }
        }
    }

    Chip {
        id: feedback

        property bool good

        Accessible.role: Accessible.AlertMessage
        anchors.horizontalCenter: field.horizontalCenter
        color: good ? "#0b6134" : "#a80f35"
        fill: good ? "#f2fff6" : "#fff3f5"
        size: Metrics.narrow || view.sideways ? 14 : 16
        topPadding: Metrics.px(1)
        visible: text !== ""
        width: Math.min(implicitWidth, field.width)
        y: Math.round((field.y + field.height + view.height - height) / 2) + Metrics.px(2)
    }
}
