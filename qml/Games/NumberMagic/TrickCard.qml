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

    readonly property bool pausing: suspense.running
    // Whether the magician stands beside the card. If not, he appears on it for the pause.
    property bool accompanied: false
    // Two steps in a row can have the same words.
    readonly property string moment: `${game.code} ${game.stage}`

    signal workshopRequested

    function announce(): void {
        Accessible.announce(revealed && !pausing ? `${instruction} ${game.answer}` : instruction);
    }

    function goOn(): void {
        if (tapGuard.visible)
            return;
        if (game.stage === game.steps.length - 1) {
            suspense.begin();
            demonstration.performed();
        }
        game.nextStage();
    }

    // A child who can't wait gets the answer, and doesn't lose it unseen.
    function playAgain(): void {
        if (tapGuard.visible)
            return;
        if (!pausing)
            return game.restart();
        suspense.stop();
        tapGuard.raise();
        announce();
    }

    implicitHeight: column.implicitHeight + 2 * padding

    onMomentChanged: {
        heard = false;
        Tutorial.moveOn();
        panel.fadeIn();
        tapGuard.raise();
        announcing.request();
    }
    onRevealedChanged: {
        if (!revealed)
            suspense.stop();
        refocus.restart();
    }

    Later {
        id: announcing

        onDue: card.announce()
    }

    Suspense {
        id: suspense

        onTriggered: card.announce()
    }

    Demonstration {
        id: invitation

        mechanic: "number-magic/workshop"
        relevant: workshop.visible && !card.pausing
        target: workshop
        voiced: false
        words: qsTr("Tap here to learn more magic.")
    }

    Demonstration {
        id: demonstration

        readonly property bool listens: Speech.automatic && !speaker.automatic && !card.heard

        // The instruction is just under the speaker.
        fromAbove: listens
        main: true
        mechanic: "number-magic/next"
        patience: 25000
        ready: !card.revealed && !Speech.words
        target: listens ? speaker : next
        voiced: false
        words: listens ? qsTr("Tap here to listen.") : qsTr("When you are ready, tap the big button.")
    }

    Glass {}

    ColumnLayout {
        id: column

        anchors.fill: parent
        anchors.margins: card.padding
        spacing: Metrics.px(card.compact ? 8 : 12)

        Masthead {
            compact: card.compact
            spacing: column.spacing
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
                unwrittenLines: card.revealed && !card.pausing ? [qsTr("Your answer is %1!").arg(card.game.answer)] : []

                onClicked: card.heard = true
            }

            IconButton {
                id: back

                symbol: card.game.stage > 1 ? "undo" : "map"
                text: card.game.stage > 1 ? qsTr("Step back") : qsTr("The workshop")
                visible: card.game.stage > 1 ? !card.revealed : card.game.invited && !Navigation.atWork

                onClicked: {
                    next.forceActiveFocus();
                    card.game.stage > 1 ? card.game.stepBack() : card.workshopRequested();
                }

                DoubleTapGuard {}
            }

            Item {
                Layout.fillWidth: true

                StageDots {
                    anchors.centerIn: parent
                    // They stay in the middle of the card, unless that would put them under the button.
                    anchors.horizontalCenterOffset: back.visible ? -Math.max(0, Math.min(back.width + Metrics.px(5), parent.width - width) / 2) : 0
                    count: card.game.steps.length - 1
                    reached: Math.min(card.game.stage, count)
                }
            }

            HelpButton {}
        }

        InstructionPanel {
            id: panel

            Layout.fillWidth: true
            leastHeight: Metrics.font(card.compact ? (Metrics.narrow ? 116 : 104) : 128) - (card.revealed && card.compact ? Metrics.px(28) : 0)
            words: card.instruction
        }

        Answer {
            Layout.fillWidth: true
            Layout.preferredHeight: Metrics.font(card.compact ? 84 : 116)
            conjuring: card.pausing && !card.accompanied
            shown: card.revealed && !card.pausing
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

                onClicked: card.goOn()
            }

            Button {
                id: again

                anchors.fill: parent
                focus: card.revealed
                size: 20
                text: qsTr("Play again 🔄")
                visible: card.revealed

                onClicked: card.playAgain()
            }

            // It guards the keys too, so that no step is skipped unread.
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
                id: workshop

                symbol: "wand"
                text: qsTr("The workshop")
                visible: !Navigation.atWork

                onClicked: {
                    invitation.performed();
                    card.workshopRequested();
                }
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
        enabled: !tapGuard.visible && !card.pausing
        horizontalPadding: Metrics.px(4)
        opacity: card.pausing ? 0 : 1
        size: 15
    }
}
