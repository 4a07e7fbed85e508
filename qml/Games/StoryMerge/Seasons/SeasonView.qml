pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Games.StoryMerge
import Ratna.StoryMerge
import Ui

// A garden of the seasons, being played.
FocusScope {
    id: view

    required property StoryMergeModel game
    readonly property SeasonsModel seasons: game.seasons
    readonly property GardenView garden: seasons.garden
    // Whether Mira and her own garden have room to show.
    readonly property bool outdoors: frame.clearing.height >= Metrics.px(110)

    signal mapRequested
    signal yardRequested

    function hint(): void {
        seasons.takeHint();
        board.hinted = seasons.goodMove();
        Audio.sound.play("hint");
        // Which tile goes on to which matters here, and only the hand can show that.
        Tutorial.ask();
    }

    function again(): void {
        Tutorial.moveOn();
        game.restart();
        board.renew();
    }

    function deliver(cell: int, tile: int, want: int): void {
        const visitor = visitors.visitorWanting(want), from = board.tileAt(cell), to = visitor.wantAt(want);
        delivery.createObject(view, {
            start: from.mapToItem(view, from.width * 0.12, from.height * 0.12, from.width * 0.76, from.height * 0.76),
            end: to.mapToItem(view, 0, 0, to.width, to.height),
            level: tile,
            visitor
        });
        board.Accessible.announce(visitor.Accessible.name);
        Audio.sound.play("right");
        mira.cheer();
    }

    focus: true

    Keys.onPressed: event => {
        if (event.key === Qt.Key_H)
            hint();
        else if (event.key === Qt.Key_N)
            again();
        else if (event.key === Qt.Key_U || event.matches(StandardKey.Undo))
            game.takeBack();
    }

    CachedBackground {
        SeasonScene {
            anchors.fill: parent
            bulk: Math.min(view.width * 0.3, view.height * 0.3)
            horizon: (frame.gap + visitors.y + visitors.height * 0.5) / view.height
            season: view.garden.season
        }

        Meadow {
            height: Math.min(frame.clearing.height, view.height * 0.3) - frame.gap
            visible: view.outdoors
            width: frame.clearing.right - x - mira.width
            x: Math.max(Metrics.px(8), frame.clearing.x - Metrics.px(160))
            y: frame.clearing.bottom - height - frame.gap
            yard: view.game.yard
        }
    }

    Mira {
        id: mira

        mood: view.seasons.movesLeft <= 2 && !view.seasons.stars ? "wondering" : "calm"
        visible: view.outdoors
        width: Math.min(Metrics.px(120), (frame.clearing.height - frame.gap) / 1.5)
        x: frame.clearing.right - width
        y: frame.clearing.bottom - height - frame.gap
    }

    SeasonFrame {
        id: frame

        anchors.fill: parent
        aspect: view.garden.columns / view.garden.rows

        footer: Footer {
            FooterButton {
                text: qsTr("💡 Hint")

                onClicked: view.hint()
            }

            FooterButton {
                text: qsTr("↻ Again")
                warm: true

                onClicked: view.again()
            }
        }
        panel: [
            SeasonHeader {
                Layout.fillWidth: true
                game: view.game

                onMapRequested: view.mapRequested()
            },
            Caption {
                text: qsTranslate("StoryMerge", view.garden.story)
            },
            Item {
                Layout.fillWidth: true
                implicitHeight: Metrics.target

                Rectangle {
                    anchors.fill: parent
                    anchors.rightMargin: refills.width + Metrics.px(6)
                    color: "#b3ffffff"
                    radius: height / 2

                    Chain {
                        anchors.fill: parent
                        anchors.margins: Metrics.px(6)
                        tokens: view.garden.tokens
                    }
                }

                Refills {
                    id: refills

                    anchors.right: parent.right
                    tiles: view.seasons.refills
                    tokens: view.garden.tokens
                }

                RestartToast {
                    id: toast

                    anchors.bottom: undefined
                    anchors.verticalCenter: parent.verticalCenter
                    game: view.game
                    size: 14
                }
            },
            Visitors {
                id: visitors

                Layout.fillWidth: true
                animalSize: Metrics.px(frame.wide && view.height >= Metrics.px(520) ? 92 : view.height >= Metrics.px(760) ? 64 : 40)
                seasons: view.seasons
            }
        ]
        stage: SeasonBoard {
            id: board

            anchors.fill: parent
            focus: true
            seasons: view.seasons
        }
    }

    SeasonLessons {
        plot: board
        game: view.game
    }

    Component {
        id: delivery

        Delivery {
            tokens: view.garden.tokens
        }
    }

    LazyDialog {
        // The last tile reaches its visitor first.
        delay: Motion.ms(900)
        due: view.game.finished && !view.game.paused

        SeasonResult {
            game: view.game

            onMapChosen: view.mapRequested()
            onYardChosen: view.yardRequested()
        }
    }

    Connections {
        function onDelivered(cell: int, tile: int, want: int): void {
            view.deliver(cell, tile, want);
        }

        function onRefused(neighbours: bool): void {
            Audio.sound.play("miss");
            toast.say(neighbours ? qsTr("Those two won't move. Try others.") : qsTr("Drop on a neighboring tile."));
        }

        target: view.seasons
    }
}
