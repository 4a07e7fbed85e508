pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameKit
import Games.NumberMagic
import Ratna.NumberMagic
import Ui

// One act of a trick, a scene at a time.
Theatre {
    id: view

    readonly property ShowModel show: game.show
    readonly property Scene scene: show.scene
    readonly property int ask: scene.ask
    // Whether this scene's pause has begun. Until then the answer must not be told.
    property bool conjured: false
    readonly property bool outOfHat: conjured && scene.prop === Prop.HAT && !suspense.running
    readonly property string moment: `${game.code} ${show.place}`
    readonly property string announcement: ({
            [Prize.ANSWER]: qsTr("Your answer is %1!"),
            [Prize.ANIMAL]: qsTr("This is your animal!"),
            [Prize.DOTS]: qsTr("%1 dots are hidden!")
        })[scene.prize].replace("%1", scene.text)
    property bool slipped: false

    function give(answer: int): void {
        if (tapGuard.visible)
            return;
        if (suspense.running) {
            tapGuard.raise();
            return suspense.stop();
        }
        demonstration.performed();
        show.answer(answer);
    }

    function takeKeyboard(): void {
        if (Motion.underDialog)
            return;
        if (ask === Ask.NUMBER)
            keypad.takeKeyboard();
        else if (ask === Ask.ANIMAL)
            (props.item as CardsProp)?.takeKeyboard();
        else
            (ask === Ask.YES_OR_NO ? yes : next).forceActiveFocus();
    }

    afterwords: slipped ? [qsTr("Not quite. Try once more.")] : []
    casting: suspense.running
    glad: outOfHat || game.finished
    progress: game.finished ? 1 : show.place / show.length
    rabbit: show.act === Act.REHEARSE
    understudy: show.act === Act.PERFORM ? Player.avatar : ""
    words: !outOfHat ? qsTranslate("NumberMagic", show.words) : announcement

    controls: [
        Keypad {
            id: keypad

            Layout.alignment: Qt.AlignHCenter
            room: view.controlWidth
            visible: view.ask === Ask.NUMBER

            onEntered: number => view.give(number)
        },
        RowLayout {
            spacing: Metrics.px(8)

            StepBackButton {
                game: view.game
            }

            Answering {
                id: next

                primary: true
                text: qsTr("NEXT ➜")
                visible: view.ask === Ask.NOTHING

                onClicked: view.give(0)
            }

            Answering {
                id: yes

                KeyNavigation.right: no
                fill: "#17854a"
                symbol: "check"
                text: qsTr("Yes")
                visible: view.ask === Ask.YES_OR_NO

                onClicked: view.give(1)
            }

            Answering {
                id: no

                fill: "#b3264f"
                symbol: "close"
                text: qsTr("No")
                visible: yes.visible

                onClicked: view.give(0)
            }

            Label {
                Layout.fillWidth: true
                color: Theme.gold
                text: view.afterwords[0] ?? ""
                visible: view.ask === Ask.NUMBER || view.ask === Ask.ANIMAL
                weight: Font.Bold
            }
        }
    ]
    stage: PropStand {
        id: props

        anchors.fill: parent
        hinted: view.show.givesAnswer
        outOfHat: view.outOfHat
        scene: view.scene
        typed: keypad.typed

        onChosen: animal => view.give(animal)
    }

    Keys.onPressed: event => {
        const typing = ask === Ask.NUMBER;
        if (typing && event.key >= Qt.Key_0 && event.key <= Qt.Key_9) {
            keypad.type(String(event.key - Qt.Key_0));
            // So that Enter checks it.
            keypad.takeKeyboard();
        } else if (event.key === Qt.Key_Backspace) {
            typing && keypad.typed ? keypad.rubOut() : game.stepBack();
        }
    }
    onMomentChanged: {
        keypad.typed = "";
        slipped = false;
        show.scene.prop === Prop.HAT ? suspense.begin() : suspense.stop();
        conjured = show.scene.prop === Prop.HAT;
        tapGuard.raise();
        props.arrive();
        refocus.restart();
    }
    onOutOfHatChanged: if (outOfHat)
        Audio.sound.play("bloom")

    // Once the scene's controls are there.
    Timer {
        id: refocus

        interval: 0
        running: true

        onTriggered: view.takeKeyboard()
    }

    Suspense {
        id: suspense
    }

    TapGuard {
        id: tapGuard
    }

    Connections {
        function onJudged(right: bool): void {
            Audio.sound.play(right ? "right" : "miss");
            keypad.typed = "";
            view.slipped = !right;
            if (right)
                Host.cheer();
        }

        target: view.show
    }

    Demonstration {
        id: demonstration

        readonly property var lesson: ({
                [Ask.NOTHING]: ["next", qsTr("When you are ready, tap the big button.")],
                [Ask.YES_OR_NO]: ["yes-or-no", qsTr("Tap the tick for yes, or the cross for no.")],
                [Ask.NUMBER]: ["keypad", qsTr("Tap the digits, and then the tick.")],
                [Ask.ANIMAL]: ["signs", qsTr("This one has just those signs. Tap it.")]
            })[view.ask]

        givesAway: view.ask === Ask.NUMBER || view.ask === Ask.ANIMAL
        main: true
        mechanic: `number-magic/${lesson[0]}`
        patience: 25000
        ready: !view.game.finished && !suspense.running
        stuck: view.show.givesAnswer
        target: view.ask === Ask.NUMBER ? keypad.keyTowards(view.scene.wanted) : view.ask === Ask.ANIMAL ? (props.item as CardsProp)?.wantedItem ?? null : view.ask === Ask.YES_OR_NO ? yes : next
        words: lesson[1]

        onShown: if (givesAway)
            view.game.takeHelp()
    }

    component Answering: Button {
        Layout.fillWidth: true
        Layout.preferredHeight: Math.max(implicitHeight, Metrics.px(54))
        Layout.preferredWidth: 1
        horizontalPadding: Metrics.px(4)
        size: 20

        // The next scene's button is under the same finger.
        DoubleTapGuard {}
    }
}
