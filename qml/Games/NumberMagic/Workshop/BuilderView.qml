pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameKit
import Games.NumberMagic
import Ratna.NumberMagic
import Ui

// A challenge, or the open bench.
Theatre {
    id: view

    readonly property BuilderModel builder: game.builder
    readonly property list<int> spare: builder.spare
    readonly property string moment: `${game.code} ${builder.links.length}`
    property int refusal: Refusal.NONE
    readonly property string objection: ({
            [Refusal.NONE]: "",
            [Refusal.FULL]: qsTr("The chain is full. Take a step back."),
            [Refusal.UNEVEN]: qsTr("That can't be shared equally."),
            [Refusal.TOO_FEW]: qsTr("There is not that much to take away."),
            [Refusal.TOO_MANY]: qsTr("That is too much for the table.")
        })[refusal]
    readonly property string task: {
        if (builder.open)
            return builder.performable ? qsTr("No bag is left, so it works for every number!") : qsTr("Use three tiles or more. Leave no bag, and 1 to 10 coins.");
        return builder.goal.bags ? qsTr("Make what the flag shows.") : qsTr("Make the answer %1!").arg(builder.goal.coins);
    }

    // A tile that is used up can't keep the keyboard.
    function keepKeyboard(): void {
        if (Motion.underDialog || tray.controls().some(each => each.activeFocus && each.enabled) || back.activeFocus && back.enabled)
            return;
        back.forceActiveFocus();
        tray.focusFirst();
    }

    casting: builder.vanished && !glad && flourish.running
    forewords: game.stone.number === 1 ? [qsTranslate("NumberMagicPage", "Your number hides in a bag.")] : []
    glad: game.finished || builder.performable
    leastStage: Metrics.px(240)
    words: objection || task

    controls: [
        ArrowGrid {
            id: tray

            readonly property real cell: Math.min(Metrics.px(96), Math.floor((view.controlWidth - (columns - 1) * spacing) / columns))

            Layout.alignment: Qt.AlignHCenter
            columns: view.wide && !view.builder.open && pieces.count > 4 ? 3 : Math.min(6, pieces.count)
            spacing: Metrics.px(5)
            z: 1

            Repeater {
                id: pieces

                model: view.builder.tray

                TrayPiece {
                    required property int index
                    required property TrayTile modelData

                    board: chain
                    enabled: view.spare.includes(index) && !view.game.finished
                    height: Math.max(Metrics.target, Math.round(width * 0.72))
                    tile: modelData
                    width: tray.cell

                    onChosen: {
                        laying.performed();
                        view.builder.lay(tile.name);
                    }
                }
            }
        },
        RowLayout {
            Button {
                id: back

                Layout.fillWidth: true
                enabled: view.game.canStepBack
                horizontalPadding: Metrics.px(4)
                symbol: "undo"
                text: qsTr("Step back")

                onClicked: {
                    undoing.performed();
                    view.game.stepBack();
                }
            }

            Button {
                id: done

                Layout.fillWidth: true
                enabled: view.builder.performable
                horizontalPadding: Metrics.px(4)
                primary: true
                symbol: "wand"
                text: qsTr("It is ready")
                visible: view.builder.open

                onClicked: {
                    finishing.performed();
                    view.builder.declareReady();
                }
            }
        }
    ]
    stage: ChainBoard {
        id: chain

        anchors.fill: parent
        builder: view.builder
    }

    Keys.onPressed: event => {
        if (event.key === Qt.Key_Backspace)
            back.click();
    }
    onMomentChanged: {
        refusal = Refusal.NONE;
        flourish.begin();
        refocus.restart();
    }

    Timer {
        id: refocus

        interval: 0
        running: true

        onTriggered: view.keepKeyboard()
    }

    Suspense {
        id: flourish
    }

    Connections {
        function onTried(refusal: int): void {
            view.refusal = refusal;
            Audio.sound.play(refusal === Refusal.NONE ? "coins" : "miss");
        }

        target: view.builder
    }

    Demonstration {
        id: laying

        readonly property int advice: active ? view.builder.advice : -1
        readonly property Item piece: advice >= 0 && pieces.count ? pieces.itemAt(advice) : null

        dropTarget: piece ? chain.nextPlace : null
        givesAway: true
        main: true
        mechanic: "number-magic/lay"
        patience: 25000
        ready: !view.game.finished && !view.builder.performable
        target: piece ?? back
        words: active && advice < 0 ? undoing.words : qsTr("Drag a tile on to the chain, or tap it.")

        onShown: view.game.takeHelp()
    }

    Demonstration {
        id: undoing

        mechanic: "number-magic/step-back"
        relevant: view.builder.stuck && back.enabled && !view.builder.performable
        target: back
        words: qsTr("Tap here to take a tile back.")
    }

    Demonstration {
        id: finishing

        mechanic: "number-magic/ready"
        relevant: view.builder.performable && !view.game.finished
        target: done
        words: qsTr("Tap here to go on.")
    }
}
