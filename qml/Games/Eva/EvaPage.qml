pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Games.Eva
import Ratna.Eva
import Ui

Page {
    id: page

    required property EvaModel game
    readonly property int margin: Metrics.px(8)
    // Too low for a portrait column: the board goes beside the HUD.
    readonly property bool sideways: height < Metrics.font(620) && width > height * 1.4 && width >= Metrics.font(340) + Metrics.px(260)
    property bool surgeExplained: false

    function aim(booster: int): void {
        board.aimed = board.aimed === booster || !game.stock[booster] || !game.inCampaign ? -1 : booster;
        board.forceActiveFocus();
    }

    function takeUpBoard(): void {
        board.aimed = -1;
        board.forceActiveFocus();
    }

    function advance(): void {
        game.advance();
        takeUpBoard();
    }

    function restart(): void {
        game.restart();
        takeUpBoard();
    }

    guide: HelpContent {
        keys: [["1-5", qsTr("Choose a booster")], ["U", qsTr("Take it back")], ["P", qsTr("Pause")], ["M", qsTr("Map")]]

        HelpStep {
            pictures: [CrystalCatalog.picture(Kind.RUBY, Special.NONE), CrystalCatalog.picture(Kind.RUBY, Special.NONE), CrystalCatalog.picture(Kind.GOLD, Special.NONE), CrystalCatalog.picture(Kind.RUBY, Special.NONE), "hand"]
            words: qsTr("Swap two neighbors to line up three crystals of a kind.")
        }
        HelpStep {
            pictures: ["👟", "→", "🎯"]
            words: qsTr("Reach the goal above the board before your moves run out.")
        }
        HelpStep {
            pictures: [CrystalCatalog.picture(Kind.AZURE, Special.NONE), "×", "4", "→", CrystalCatalog.picture(Kind.AZURE, Special.ROW)]
            words: qsTr("Four or five in a line, or in an L shape, make a special crystal. Match it to set it off.")
        }
        HelpStep {
            pictures: [CrystalCatalog.picture(Kind.GOLD, Special.NOVA), "→", "🌊"]
            words: pauseCard.surgeRule
        }
        HelpStep {
            pictures: ["🔨", "⚡", "💣", "hand"]
            words: qsTr("Boosters help when you are stuck. Choose one, then tap a crystal.")
        }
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

    Component.onCompleted: Audio.sound.prepare()
    Keys.onEscapePressed: event => {
        event.accepted = board.aimed >= 0;
        board.aimed = -1;
    }
    Keys.onPressed: event => {
        if (event.key >= Qt.Key_1 && event.key <= Qt.Key_5)
            aim(event.key - Qt.Key_1);
        else if (event.key === Qt.Key_P)
            pauseCard.open();
        else if (event.key === Qt.Key_M)
            map.open();
        else if (event.key === Qt.Key_U || event.matches(StandardKey.Undo))
            game.takeBack();
    }

    Item {
        id: scene

        anchors.fill: parent

        Cosmos {
            tint: page.game.chapter.tint

            Picture {
                height: board.ring.height
                opacity: 0.8
                source: "art/ring.svg"
                visible: board.solid
                width: board.ring.width
                x: column.x + board.x + board.ring.x
                y: board.y + board.ring.y - scroller.contentY
            }
        }

        ScrollArea {
            id: scroller

            anchors.fill: parent
            contentHeight: column.height

            Item {
                id: column

                readonly property real wordsHeight: hud.height + (dialogue.visible ? dialogue.height : 0) + 3 * page.margin

                anchors.horizontalCenter: parent.horizontalCenter
                // Only large text makes it scroll.
                height: Math.max(scroller.height, Metrics.textScale === 1 ? 0 : wordsHeight + (page.sideways ? 0 : Math.min(width, scroller.height) * 0.9))
                width: page.sideways ? Math.min(parent.width, Metrics.font(350) + scroller.height * 1.2) : Math.min(parent.width, Metrics.font(500))

                Hud {
                    id: hud

                    aimed: board.aimed
                    game: page.game
                    width: (page.sideways ? Metrics.font(350) : column.width) - 2 * page.margin
                    x: page.margin
                    y: page.margin
                    z: 1

                    onBoosterChosen: booster => page.aim(booster)
                    onBoosterConfirmed: board.useAimed()
                    onMapRequested: map.open()
                    onModesRequested: modes.open()
                    onPauseRequested: pauseCard.open()
                    onRestartRequested: page.restart()
                }

                Board {
                    id: board

                    focus: true
                    game: page.game
                    height: page.sideways ? scroller.height - page.margin : (dialogue.visible ? dialogue.y : column.height) - y - page.margin / 2
                    opacity: page.game.searching ? 0 : 1
                    width: column.width - x
                    x: page.sideways ? hud.x + hud.width : 0
                    y: page.margin / 2 + (page.sideways ? scroller.contentY : hud.y + hud.height)

                    onReshuffled: toast.say(qsTr("No moves left on the board, so the crystals are shuffled."))
                    onSurged: {
                        if (!page.surgeExplained)
                            toast.say(pauseCard.surgeRule);
                        page.surgeExplained = true;
                    }
                }

                Paragraph {
                    anchors.centerIn: board
                    size: 20
                    text: qsTr("EVA is finding a path…")
                    visible: page.game.searching
                    width: board.width
                }

                Dialogue {
                    id: dialogue

                    anchors.bottom: parent.bottom
                    anchors.bottomMargin: page.margin
                    text: qsTranslate("Eva", page.game.dialogue)
                    visible: text !== ""
                    width: hud.width
                    x: hud.x

                    onClicked: {
                        page.game.dismissDialogue();
                        board.forceActiveFocus();
                    }
                }
            }
        }
    }

    Loader {
        active: page.game.paused
        anchors.fill: parent

        sourceComponent: BlurredCopy {
            behind: scene
        }
    }

    Demonstrations {
        field: board
        game: page.game
        panel: hud
    }

    Toast {
        id: toast

        // Over the HUD, since play goes on beneath it.
        anchors.bottom: undefined
        y: page.margin
    }

    RestartToast {
        // Over the goals, where it hides no button and no crystal.
        anchors.bottom: undefined
        anchors.horizontalCenter: undefined
        game: page.game
        room: hud.width
        x: column.x + hud.x + (hud.width - width) / 2
        y: 3 * page.margin + 2 * Metrics.target
    }

    PauseCard {
        id: pauseCard

        game: page.game

        onMenuChosen: map.open()
    }

    LazyDialog {
        due: page.game.verdict === Verdict.WON && page.game.inCampaign && !page.game.paused

        VictoryCard {
            game: page.game

            onFinished: toMenu => {
                const journeyIsOver = !page.game.hasNext;
                page.advance();
                if (toMenu)
                    map.open();
                else if (journeyIsOver)
                    modes.open();
            }
        }
    }

    LazyDialog {
        due: page.game.verdict === Verdict.LOST && !page.game.paused

        DefeatCard {
            game: page.game

            onFinished: toMenu => {
                page.restart();
                if (toMenu)
                    (page.game.inCampaign ? map : modes).open();
            }
        }
    }

    LazyDialog {
        id: map

        WorldMap {
            game: page.game

            onChosen: levelId => {
                page.game.openLevel(levelId);
                page.takeUpBoard();
            }
        }
    }

    LazyDialog {
        due: page.game.verdict === Verdict.WON && !page.game.inCampaign && !page.game.paused

        ExpeditionCard {
            game: page.game

            onFinished: toMenu => {
                page.advance();
                if (toMenu)
                    modes.open();
            }
        }
    }

    LazyDialog {
        id: modes

        Modes {
            game: page.game

            onClosed: page.takeUpBoard()
        }
    }
}
