pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Games.StoryMerge
import Ratna.StoryMerge
import Ui

// The whole year, as a path of pictures.
FocusScope {
    id: map

    required property StoryMergeModel game
    property Item nextStop: null
    readonly property int gap: Metrics.px(8)

    signal yardRequested

    function showNext(): void {
        nextStop.forceActiveFocus();
        scroller.reveal(nextStop.parent);
    }

    // Tab's order is the road's. It runs both ways across a season, so `side` goes by the eye.
    function walk(ways: list<bool>, side: int): void {
        const here = Window.activeFocusItem;
        Array.from(ways, onward => here.nextItemInFocusChain(onward)).find(next => next instanceof GardenStop && (!side || side * next.mapToItem(here, 0, 0).x > 0))?.forceActiveFocus();
    }

    focus: true

    Keys.onDownPressed: walk([true], 0)
    Keys.onLeftPressed: walk([true, false], -1)
    Keys.onRightPressed: walk([true, false], 1)
    Keys.onUpPressed: walk([false], 0)

    CachedBackground {
        Image {
            anchors.fill: parent
            source: "../art/page.svg"
        }
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: map.gap
        spacing: map.gap

        RowLayout {
            Heading {
                size: Metrics.crowded ? 18 : 26
                text: qsTr("Mira's seasons")
            }

            SpeakButton {
                fill: "white"
                automatic: false
                lines: []
                unwrittenLines: [choosing.words]
            }
        }

        ScrollArea {
            id: scroller

            Layout.fillHeight: true
            Layout.fillWidth: true
            contentHeight: year.height

            Grid {
                id: year

                columns: scroller.width >= Metrics.px(680) ? 2 : 1
                spacing: map.gap

                Repeater {
                    model: map.game.seasons.all

                    SeasonCard {
                        required property Season modelData

                        height: Math.max(Metrics.px(170) + Metrics.font(34), Math.floor((scroller.height + map.gap) * year.columns / 4) - map.gap)
                        season: modelData
                        seasons: map.game.seasons
                        width: Math.floor((scroller.width + map.gap) / year.columns) - map.gap

                        onNextShown: stop => map.nextStop = stop
                    }
                }
            }
        }

        Footer {
            Layout.alignment: Qt.AlignHCenter
            Layout.fillWidth: false
            Layout.preferredWidth: Math.min(map.width - 2 * map.gap, Metrics.font(520))

            FooterButton {
                text: qsTr("📖 Story")

                onClicked: map.game.openCampaign()
            }

            FooterButton {
                text: qsTr("🏡 Garden")
                warm: true

                onClicked: map.yardRequested()
            }
        }
    }

    // Once the layout has found its size.
    Timer {
        interval: 1
        running: map.nextStop !== null && scroller.height > 0 && year.height > 0

        onTriggered: map.showNext()
    }

    Demonstration {
        id: choosing

        main: true
        mastered: map.game.seasons.next.number > 1
        mechanic: "story-merge/map"
        target: map.nextStop
        words: qsTr("Tap the garden where Mira is waiting.")
    }
}
