pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.Shell
import Shell
import Ui

// The fair: one stall for each game.
Page {
    id: hub

    required property GamesModel games
    // Its stall takes the keyboard.
    required property string lastGame

    readonly property int margin: Metrics.px(Metrics.narrow || Metrics.low ? 12 : 24)
    readonly property int gap: Metrics.px(Metrics.narrow || Metrics.low ? 12 : 18)
    readonly property list<GameProgress> summaries: games.summaries
    readonly property int count: games.entries.length
    readonly property real room: width - 2 * margin + gap
    // Upright stalls in one row where they fit, otherwise wide ones in a column or two.
    readonly property bool upright: room / count >= Metrics.font(190) && height >= Metrics.px(520) && width > height
    readonly property int columns: upright ? count : room >= Metrics.font(540) ? 2 : 1

    Component.onCompleted: if (!lastGame)
        greeting.start()

    // Once the window knows whose turn it is.
    Timer {
        id: greeting

        interval: 1

        onTriggered: Host.greet(Player.givenName)
    }

    Narration {
        id: narration
    }

    StallTour {
        id: tour

        mastered: hub.summaries.some(each => each.summary.started)
        tiles: stalls
    }

    Fairground {
        anchors.fill: parent
    }

    ScrollArea {
        id: scroller

        anchors.fill: parent
        contentHeight: Math.max(height, bar.y + bar.height + content.height + hub.margin)

        Bunting {
            width: parent.width
        }

        HubBar {
            id: bar

            welcomes: hub.lastGame === ""
            width: parent.width - 2 * hub.margin
            x: hub.margin
            y: Metrics.px(12)
            z: 1
        }

        ColumnLayout {
            id: content

            anchors.horizontalCenter: parent.horizontalCenter
            spacing: 0
            width: Math.min(hub.room, hub.columns * Metrics.font(hub.upright ? 310 : 480)) - hub.gap
            y: Math.round(Math.max(bar.y + bar.height, (scroller.contentHeight - height) * 0.46))

            TitleSign {
                Layout.bottomMargin: hub.gap
                Layout.fillWidth: true
                Layout.topMargin: Metrics.narrow ? Metrics.px(20) : 0
            }

            PuzzleButtons {
                Layout.bottomMargin: hub.gap
                visible: !bar.roomy
            }

            GridLayout {
                columnSpacing: hub.gap
                columns: hub.columns
                rowSpacing: hub.gap
                uniformCellWidths: true

                Repeater {
                    id: stalls

                    model: hub.games.entries

                    GameTile {
                        required property int index
                        required property GameRow modelData

                        function focusNeighbour(step: int): void {
                            stalls.itemAt(index + step)?.forceActiveFocus();
                        }

                        // An odd one out takes its whole row.
                        Layout.columnSpan: index === hub.count - 1 && index % hub.columns === 0 ? hub.columns : 1
                        Layout.fillHeight: true
                        Layout.fillWidth: true
                        focus: hub.lastGame ? hub.lastGame === modelData.id : index === 0
                        folder: modelData.folder
                        summary: hub.summaries.find(each => each.id === modelData.id).summary
                        upright: hub.upright

                        Keys.onDownPressed: focusNeighbour(hub.upright ? 0 : Math.min(hub.columns, hub.count - 1 - index))
                        Keys.onLeftPressed: focusNeighbour(-1)
                        Keys.onRightPressed: focusNeighbour(1)
                        Keys.onUpPressed: focusNeighbour(-hub.columns)
                        onClicked: {
                            tour.performed();
                            hub.games.open(modelData.id);
                        }
                        onPointedAtChanged: if (pointedAt && !tour.active)
                            narration.say([card.introduction, card.teaches], false)
                    }
                }
            }
        }
    }
}
