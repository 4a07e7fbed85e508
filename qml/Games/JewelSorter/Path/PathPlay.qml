pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Games.JewelSorter
import Ratna.JewelSorter
import Ui

// A lesson of the path: its bar, its instruction or the reason for a miss, and its field.
FocusScope {
    id: view

    required property JewelSorterModel game
    readonly property PathModel path: game.path
    readonly property string instruction: Lessons.translated(path.step.instruction)
    readonly property bool roomy: width >= Metrics.font(600)
    // What the boxes say of themselves, which they do again only when it changes.
    readonly property list<Words> introductions: [].concat(...path.table.boxes.filter(box => box.labelled).map(box => Array.from(box.said)))
    readonly property string introduction: path.step.id + Phrasing.allWritten(introductions)
    property string introduced

    signal mapRequested

    function respond(piece: int, rightly: bool): void {
        Audio.sound.play(rightly ? "right" : "wrong");
        if (rightly) {
            why.stop();
            hand.performed();
            Accessible.announce(qsTr("Right"));
            if (!game.finished)
                Host.cheer();
        } else if (path.misses(piece) < 2) {
            // Neither the hand nor the last praise is about this piece.
            Tutorial.moveOn();
            Host.leave();
            why.tell(piece);
        } else {
            why.show(piece);
            Tutorial.ask();
            hand.choosePiece();
        }
    }

    focus: true

    Connections {
        function onTableChanged(): void {
            why.stop();
        }

        target: view.path
    }

    Narration {
        id: narration
    }

    Timer {
        interval: 400
        running: view.introduced !== view.introduction && !Motion.underDialog && !Speech.reserved

        onTriggered: {
            Phrasing.queue(narration, view.introductions);
            view.introduced = view.introduction;
        }
    }

    // The boxes finish their cheer first.
    Timer {
        interval: Motion.reduced ? 500 : 1000
        running: view.path.roundIsOver && !view.game.finished

        onTriggered: view.path.nextRound()
    }

    Explanation {
        id: why

        path: view.path
    }

    PathHand {
        id: hand

        field: pathField
        game: view.game
    }

    ColumnLayout {
        id: above

        spacing: Metrics.px(2)
        width: parent.width

        RowLayout {
            spacing: Metrics.px(4)

            HomeButton {
                fill: Theme.skin.surface
            }

            IconButton {
                fill: Theme.skin.surface
                symbol: "map"
                text: qsTr("Learning path")
                visible: !Navigation.atWork

                onClicked: view.mapRequested()
            }

            Title {
                Layout.fillWidth: false
                Layout.leftMargin: Metrics.px(6)
                visible: view.roomy
            }

            ProgressMeter {
                Accessible.name: `${view.path.answered} / ${view.path.questions}`
                Accessible.role: Accessible.ProgressBar
                Layout.fillWidth: true
                Layout.margins: Metrics.px(4)
                color: Qt.alpha(Theme.skin.text, 0.15)
                fraction: view.path.answered / Math.max(1, view.path.questions)
                implicitHeight: Metrics.px(14)
            }

            SpeakButton {
                fill: Theme.skin.surface
                lines: [view.instruction]
            }

            HelpButton {
                fill: Theme.skin.surface
            }

            PlayerButton {
                fill: Theme.skin.surface
            }
        }

        Title {
            Layout.maximumHeight: 0.07 * view.height
            fontSizeMode: Text.Fit
            minimumPixelSize: 10
            visible: !view.roomy
        }

        // Of one height whatever it says, so that the pieces never move under a finger.
        Label {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(Metrics.font(view.roomy ? (Metrics.low ? 30 : 42) : 52) * (Metrics.crowded ? 1.3 : 1), 0.21 * view.height)
            color: why.caption ? "#7a2e00" : Theme.skin.text
            fontSizeMode: Text.Fit
            horizontalAlignment: Text.AlignHCenter
            leftPadding: Metrics.px(8)
            lineHeight: 0.8
            minimumPixelSize: 11
            rightPadding: leftPadding
            size: view.roomy ? 22 : 17
            text: why.caption || view.instruction
            weight: Font.ExtraBold

            background: Rectangle {
                border.color: "#d18f00"
                border.width: why.caption ? Metrics.px(2) : 0
                color: why.caption ? "#fffbe6" : "#b3ffffff"
                radius: Metrics.px(16)
            }
        }
    }

    PathField {
        id: pathField

        anchors.fill: parent
        anchors.topMargin: above.height + Metrics.px(4)
        explanation: why
        focus: true
        path: view.path

        onMissedBoxes: Audio.sound.play("miss")
        onSorted: (piece, rightly) => view.respond(piece, rightly)
    }

    component Title: Paragraph {
        Accessible.role: Accessible.Heading
        size: view.roomy ? 15 : 13
        text: Lessons.translated(view.path.step.title) + " · " + qsTr("Code: %1").arg(view.path.step.code)
        weight: Font.Bold
    }
}
