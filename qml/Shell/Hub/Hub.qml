pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.Fair
import Ratna.Shell
import Shell
import Ui

// The fair: one stall for each game.
Page {
    id: hub

    required property FairModel fair
    required property GamesModel games
    // Its stall takes the keyboard.
    required property string lastGame
    required property bool welcomes

    readonly property int margin: Metrics.px(Metrics.narrow || Metrics.low ? 12 : 24)
    readonly property int gap: Metrics.px(Metrics.narrow || Metrics.low ? 12 : 18)
    readonly property list<GameProgress> summaries: games.summaries
    readonly property int count: games.entries.length
    readonly property bool hasFair: fair.owned.length > 0
    readonly property real room: width - 2 * margin + gap
    // Upright stalls in one row where they fit, otherwise wide ones in a column or two.
    readonly property bool upright: room / count >= Metrics.font(190) && height >= Metrics.px(520) && width > height
    readonly property int columns: upright ? count : room >= Metrics.font(540) ? 2 : 1

    layer.effect: ShaderEffect {
        blending: false
    }

    Component.onCompleted: if (welcomes)
        greeting.start()

    // While only Mitthu and his hand move, one texture costs less than the stalls in each frame.
    Binding {
        // A resize can change the value, and Qt reads freed memory if a layer ends during one.
        delayed: true
        hub.layer.enabled: Graphics.capable && Motion.frugal && Tutorial.current !== null
    }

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
        fireworks: !hub.hasFair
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

            fair: hub.fair
            welcomes: hub.welcomes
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
                id: sign

                Layout.alignment: Qt.AlignHCenter
                Layout.bottomMargin: hub.hasFair ? Metrics.px(4) : hub.gap
                Layout.fillWidth: true
                Layout.topMargin: Metrics.narrow ? Metrics.px(20) : 0
                modest: hub.hasFair
            }

            HubButtons {
                Layout.bottomMargin: hub.hasFair ? 0 : hub.gap
                fair: hub.fair
                visible: !bar.roomy
            }

            // The child's fair stands behind the stalls. It comes once the hub can be used.
            Loader {
                Layout.fillWidth: true
                Layout.preferredHeight: Math.max(Metrics.px(84), Math.min(Metrics.px(170), hub.height - bar.y - bar.height - sign.implicitHeight - Metrics.px(4) - grid.implicitHeight - hub.margin))
                active: hub.hasFair
                asynchronous: true
                visible: active
                z: -1

                Component.onCompleted: setSource("../Fair/Skyline.qml", {
                    fair: hub.fair,
                    clearing: Qt.binding(() => bar.roomy ? sign.wordsWidth : 0),
                    headroom: Qt.binding(() => bar.roomy ? sign.height : 0)
                })
                // The window may close while this still loads.
                Component.onDestruction: source = ""
            }

            GridLayout {
                id: grid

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
                        // Its own preference follows its width, and the two could chase each other for ever.
                        Layout.preferredWidth: 1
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
