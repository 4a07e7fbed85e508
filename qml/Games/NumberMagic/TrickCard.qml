pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.NumberMagic
import Ui

// The glass card. Nothing on it moves between stages, so the button stays under the finger.
Item {
    id: card

    required property NumberMagicModel game
    readonly property bool compact: Metrics.windowHeight < Metrics.px(720)
    readonly property int padding: Metrics.px(Metrics.narrow ? 18 : compact ? 22 : 30)
    readonly property int radius: Metrics.px(30)
    readonly property bool revealed: game.finished
    readonly property TrickStep step: game.step
    readonly property string instruction: ({
            [Operation.THINK]: qsTr("Think of any whole number and keep it in your mind. 🤫"),
            [Operation.MULTIPLY]: game.stage === 2 ? qsTr("Now multiply your number by %1. Then press NEXT.") : qsTr("Now multiply the whole answer by %1."),
            [Operation.ADD]: qsTr("Now add %1 to it. Then press NEXT."),
            [Operation.SUBTRACT]: qsTr("Now take %1 away from it."),
            [Operation.DIVIDE]: qsTr("Now divide the whole answer by %1."),
            [Operation.ADD_SECRET]: qsTr("Now add the number you first thought of."),
            [Operation.SUBTRACT_SECRET]: qsTr("Now take away the number you first thought of."),
            [Operation.REVEAL]: qsTr("That's it! Now I will tell you your MAGIC ANSWER…")
        })[step.operation].replace("%1", step.operand)
    // Whether the speaker has been pressed at this stage.
    property bool heard: false

    implicitHeight: column.implicitHeight + 2 * padding

    onInstructionChanged: {
        heard = false;
        if (revealed)
            demonstration.performed();
        else
            Tutorial.moveOn();
        arrival.restart();
        tapGuard.raise();
        Accessible.announce(revealed ? `${instruction} ${game.answer}` : instruction);
    }
    onRevealedChanged: {
        refocus.restart();
    }

    Demonstration {
        id: demonstration

        readonly property bool listens: Speech.automatic && !speaker.automatic && !card.heard

        main: true
        mechanic: "number-magic/next"
        patience: 25000
        ready: !card.revealed && !Speech.words
        target: listens ? speaker : next
        voiced: false
        words: listens ? qsTr("Tap here to listen.") : qsTr("When you are ready, tap the big button.")
    }

    StaticLayer {
        Rectangle {
            anchors.fill: parent
            radius: card.radius

            gradient: Gradient {
                GradientStop {
                    position: 0
                    color: "#42e3c8ff"
                }
                GradientStop {
                    position: 0.5
                    color: "#429a6bff"
                }
                GradientStop {
                    position: 1
                    color: "#3d7f6bff"
                }
            }

            Shadow {
                blur: Metrics.px(44)
                opacity: 0.42
            }

            TranslucentBorder {}
        }
    }

    // The light that catches the inside of the top edge.
    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        height: Metrics.px(2)
        width: parent.width - 2 * card.radius
        y: Metrics.px(1)

        gradient: Gradient {
            orientation: Gradient.Horizontal

            GradientStop {
                position: 0
                color: "#00ffffff"
            }
            GradientStop {
                position: 0.5
                color: "#99ffffff"
            }
            GradientStop {
                position: 1
                color: "#00ffffff"
            }
        }
    }

    ColumnLayout {
        id: column

        anchors.fill: parent
        anchors.margins: card.padding
        spacing: Metrics.px(card.compact ? 8 : 12)

        Row {
            Layout.alignment: Qt.AlignHCenter

            Repeater {
                model: ["🪄", "🔢"]

                Emoji {
                    required property string modelData

                    size: Metrics.px(card.compact ? 44 : 58)
                    text: modelData
                }
            }
        }

        GradientText {
            Layout.fillWidth: true
            from: "#ffffff"
            size: card.compact ? 38 : 46
            text: "Number Magic"
            to: "#9fdcff"
            via: "#ffa8e4"
        }

        EmojiParagraph {
            Layout.preferredHeight: Math.max(implicitHeight, Metrics.font(Metrics.narrow ? 46 : 24))
            Layout.topMargin: -Metrics.px(6)
            words: card.game.stage === 1 ? qsTr("Think of any number… I am not looking at your number! 🤫") : qsTr("Do each step carefully — the magic comes at the end! ✨")
        }

        RowLayout {
            Layout.bottomMargin: -Metrics.px(4)
            Layout.topMargin: -Metrics.px(8)

            SpeakButton {
                id: speaker

                // The first trick is a quiet one, until it is asked to speak.
                automatic: !card.game.inCampaign
                lines: [card.instruction]
                unwrittenLines: card.revealed ? [qsTr("Your answer is %1!").arg(card.game.answer)] : []

                onClicked: card.heard = true
            }

            Item {
                Layout.fillWidth: true

                StageDots {
                    anchors.centerIn: parent
                    count: card.game.steps.length - 1
                    reached: Math.min(card.game.stage, count)
                }
            }

            HelpButton {}
        }

        Rectangle {
            Layout.fillWidth: true
            color: "#730a0628"
            implicitHeight: Math.max(message.implicitHeight + Metrics.px(16), Metrics.font(card.compact ? (Metrics.narrow ? 116 : 104) : 128) - (card.revealed && card.compact ? Metrics.px(28) : 0))
            radius: Metrics.px(22)

            TranslucentBorder {
                border.color: "#1fffffff"
            }

            EmojiLabel {
                id: message

                anchors.centerIn: parent
                horizontalAlignment: Text.AlignHCenter
                size: Metrics.narrow ? 23 : 26
                words: card.instruction
                weight: Font.Bold
                width: parent.width - Metrics.px(32)

                NumberAnimation on opacity {
                    id: arrival

                    duration: Motion.ms(260)
                    from: 0.1
                    running: false
                    to: 1
                }
            }
        }

        Answer {
            Layout.fillWidth: true
            Layout.preferredHeight: Metrics.font(card.compact ? 84 : 116)
            shown: card.revealed
            value: card.game.answer
            z: 1
        }

        Item {
            Layout.fillWidth: true
            implicitHeight: Math.max(Metrics.font(56), next.implicitHeight, again.implicitHeight)

            Button {
                id: next

                anchors.fill: parent
                focus: !card.revealed
                primary: true
                size: 20
                symbol: card.game.stage === 1 ? "play" : ""
                text: card.game.stage === 1 ? qsTr("START GAME") : card.game.stage < card.game.steps.length - 1 ? qsTr("NEXT ➜") : qsTr("Show the MAGIC ✨")
                visible: !card.revealed

                onClicked: if (!tapGuard.visible)
                    card.game.nextStage()
            }

            Button {
                id: again

                anchors.fill: parent
                focus: card.revealed
                size: 20
                text: qsTr("Play again 🔄")
                visible: card.revealed

                onClicked: if (!tapGuard.visible)
                    card.game.restart()
            }

            // There is no way back to a skipped step, so this guards the keys too.
            TapGuard {
                id: tapGuard

                duration: card.revealed ? 500 : 250
            }
        }

        ButtonRow {
            Layout.topMargin: 0
            spacing: Metrics.px(6)
            visible: card.revealed

            Extra {
                symbol: "help"
                text: qsTr("How does it work?")

                onClicked: explanation.open()
            }

            Extra {
                symbol: "wand"
                text: qsTr("Another trick")

                onClicked: card.game.another()
            }
        }

        CodeTag {
            code: card.game.code
        }

        Paragraph {
            visible: card.game.inCampaign
            size: 13
            text: qsTr("A Magic Game made to surprise your friends")
        }
    }

    // Once the buttons have changed places.
    Timer {
        id: refocus

        interval: 0

        onTriggered: if (!card.game.paused)
            (card.revealed ? again : next).forceActiveFocus()
    }

    LazyDialog {
        id: explanation

        Explanation {
            steps: card.game.steps
        }
    }

    component Extra: Button {
        Layout.fillHeight: true
        Layout.fillWidth: true
        enabled: !tapGuard.visible
        horizontalPadding: Metrics.px(4)
        opacity: 1
        size: 15
    }
}
