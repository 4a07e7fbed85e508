pragma ComponentBehavior: Bound

import QtQuick
import Common
import Ratna.Eva

Page {
    id: page

    required property EvaModel game
    readonly property var chapter: Story.chapters[Math.floor((game.level - 1) / game.chapterLength)]
    readonly property int margin: Metrics.px(8)
    // Too low for a portrait column: the board goes beside the HUD.
    readonly property bool sideways: height < Metrics.px(520) && width > height * 1.4
    property bool surgeExplained: false

    function aim(booster: int): void {
        board.aimed = board.aimed === booster || !game.stock[booster] ? -1 : booster;
        board.forceActiveFocus();
    }

    function start(level: int): void {
        board.aimed = -1;
        game.start(level);
        board.forceActiveFocus();
    }

    skin: Skin {
        accent: "#d61c85"
        accentEnd: "#8a3ffc"
        accentText: "#ffffff"
        control: "#29c9bfff"
        edge: "#4dc9bfff"
        mutedText: "#cfc6ff"
        surface: "#d9261560"
        surfaceEnd: "#e6120b38"
        veil: "#66060314"
    }

    Component.onCompleted: Player.sound.prepare()
    Keys.onEscapePressed: event => {
        event.accepted = board.aimed >= 0;
        board.aimed = -1;
    }
    Keys.onPressed: event => {
        if (event.isAutoRepeat)
            return;
        if (event.key >= Qt.Key_1 && event.key <= Qt.Key_5)
            aim(event.key - Qt.Key_1);
        else if (event.key === Qt.Key_P)
            pauseCard.open();
        else if (event.key === Qt.Key_M)
            map.open();
    }

    Item {
        id: scene

        anchors.fill: parent

        Cosmos {
            anchors.fill: parent
            // One texture costs a machine with no GPU far less than these layers would.
            layer.enabled: true
            tint: page.chapter.tint

            Picture {
                height: board.ring.height
                opacity: 0.8
                source: "art/ring.svg"
                visible: board.solid
                width: board.ring.width
                x: column.x + board.x + board.ring.x
                y: board.y + board.ring.y
            }
        }

        Item {
            id: column

            anchors.horizontalCenter: parent.horizontalCenter
            height: parent.height
            width: page.sideways ? parent.width : Math.min(parent.width, Metrics.px(500))

            Board {
                id: board

                focus: true
                game: page.game
                height: (dialogue.visible && !page.sideways ? dialogue.y : column.height) - y - page.margin / 2
                width: column.width - x
                x: page.sideways ? hud.x + hud.width : 0
                y: page.margin / 2 + (page.sideways ? 0 : hud.y + hud.height)

                onReshuffled: toast.show(qsTr("No moves left on the board, so the crystals are shuffled."))
                onSurged: {
                    if (!page.surgeExplained)
                        toast.show(pauseCard.surgeRule);
                    page.surgeExplained = true;
                }
            }

            Hud {
                id: hud

                aimed: board.aimed
                game: page.game
                width: (page.sideways ? Metrics.px(340) : column.width) - 2 * page.margin
                x: page.margin
                y: page.margin

                onBoosterChosen: booster => page.aim(booster)
                onBoosterConfirmed: board.useAimed()
                onMapRequested: map.open()
                onPauseRequested: pauseCard.open()
                onRestartRequested: page.start(page.game.level)
            }

            Dialogue {
                id: dialogue

                anchors.bottom: parent.bottom
                anchors.bottomMargin: page.margin
                text: Story.dialogues[page.game.level] ?? ""
                visible: text !== "" && !page.game.dialogueDismissed
                width: hud.width
                x: hud.x

                onClicked: {
                    page.game.dismissDialogue();
                    board.forceActiveFocus();
                }
            }
        }
    }

    Loader {
        active: page.game.paused
        anchors.fill: parent

        sourceComponent: Frost {
            behind: scene
        }
    }

    Toast {
        id: toast
    }

    PauseCard {
        id: pauseCard

        game: page.game

        onMenuChosen: map.open()
    }

    LazyDialog {
        due: page.game.outcome === "won" && !page.game.paused

        VictoryCard {
            game: page.game
            praise: page.chapter.praise

            onFinished: toMenu => {
                page.start(Math.min(page.game.level + 1, page.game.levelCount));
                if (toMenu)
                    map.open();
            }
        }
    }

    LazyDialog {
        due: page.game.outcome === "lost" && !page.game.paused

        DefeatCard {
            game: page.game

            onFinished: toMenu => {
                page.start(page.game.level);
                if (toMenu)
                    map.open();
            }
        }
    }

    LazyDialog {
        id: map

        WorldMap {
            game: page.game

            onChosen: level => {
                if (level !== page.game.level)
                    page.start(level);
            }
        }
    }
}
