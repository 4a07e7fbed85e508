pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Games.GemFlip
import Ratna.GemFlip
import Ui

// "Make a board". What becomes of the board is for whoever shows this screen.
FocusScope {
    id: screen

    required property MakerModel maker
    // False where the friend is already there: the page has the buttons, and no code is needed.
    property bool alone: true
    property string rule: Marks.makerRule
    readonly property bool sideways: width > height * 1.2 && width >= Metrics.font(440)
    readonly property bool roomy: sideways && height >= Metrics.px(400)
    readonly property int padding: Metrics.px(Metrics.narrow || Metrics.low ? 12 : 20)
    readonly property bool ready: maker.code !== ""

    signal handedOver
    signal ladderChosen

    ScrollArea {
        anchors.fill: parent
        contentHeight: card.height

        Card {
            id: card

            height: Math.max(screen.sideways ? screen.height : 0, parts.implicitHeight + 2 * screen.padding)
            width: parent.width

            GridLayout {
                id: parts

                anchors.fill: parent
                anchors.margins: screen.padding
                columnSpacing: screen.padding
                columns: screen.sideways ? 2 : 1
                rowSpacing: Metrics.px(8)

                TileGrid {
                    id: grid

                    readonly property real inner: screen.width - 2 * screen.padding
                    readonly property real tall: screen.height - 2 * screen.padding

                    Layout.alignment: screen.roomy ? Qt.AlignCenter : Qt.AlignHCenter | Qt.AlignTop
                    Layout.preferredHeight: Layout.preferredWidth
                    Layout.preferredWidth: screen.sideways ? Math.min(tall, inner - screen.padding - Metrics.font(290)) : Math.min(inner, Math.max(Metrics.px(220), tall - Metrics.font(screen.alone ? 270 : 200)))
                    face: screen.maker.face
                    focus: true
                    lit: screen.maker.lit

                    onPressed: cell => {
                        lighting.performed();
                        Audio.sound.play("flip");
                        screen.maker.press(cell);
                        Accessible.announce(qsTr("Goal: %n move(s)", "", screen.maker.par));
                    }
                    onRefused: Audio.sound.play("tap")
                }

                ColumnLayout {
                    spacing: Metrics.px(screen.roomy ? 12 : 6)

                    Heading {
                        horizontalAlignment: Text.AlignHCenter
                        size: 23
                        text: qsTr("Make a board")
                        visible: screen.roomy
                    }

                    GridLayout {
                        columnSpacing: Metrics.px(4)
                        columns: screen.sideways && !Metrics.low ? 3 : 6
                        uniformCellWidths: true

                        Repeater {
                            model: screen.maker.frames

                            FrameButton {
                                required property int index
                                required property BoardFace modelData

                                Layout.fillWidth: true
                                face: modelData
                                selected: index === screen.maker.frame

                                onClicked: screen.maker.chooseFrame(index)
                            }
                        }
                    }

                    RowLayout {
                        SpeakButton {
                            lines: [instruction.text]
                            visible: screen.alone
                        }

                        Paragraph {
                            id: instruction

                            size: 14
                            text: screen.rule
                        }

                        HelpButton {
                            visible: screen.alone
                        }
                    }

                    // It keeps its room while the board is dark, so that nothing moves under a finger.
                    GridLayout {
                        columns: screen.roomy || Metrics.crowded ? 1 : 2
                        opacity: screen.ready ? 1 : 0
                        visible: screen.alone

                        Paragraph {
                            color: Theme.gold
                            text: qsTr("Goal: %n move(s)", "", screen.maker.par)
                            weight: Font.Bold
                        }

                        CodeTag {
                            code: screen.maker.code || "…"
                            color: Theme.skin.text
                            size: screen.roomy ? 24 : 16
                        }
                    }

                    Button {
                        id: handOver

                        Layout.fillWidth: true
                        enabled: screen.ready
                        primary: true
                        symbol: "person"
                        text: qsTr("My friend's turn")

                        onClicked: {
                            handing.performed();
                            screen.handedOver();
                        }
                    }

                    AdaptiveRow {
                        uniformCellWidths: true

                        Button {
                            Layout.fillWidth: true
                            symbol: "map"
                            text: qsTr("Ladder")
                            visible: screen.alone

                            onClicked: screen.ladderChosen()
                        }

                        Button {
                            Layout.fillWidth: true
                            symbol: "bin"
                            text: qsTr("Clear it")

                            onClicked: screen.maker.clear()
                        }
                    }
                }
            }
        }
    }

    Demonstration {
        id: lighting

        main: true
        mechanic: "gem-flip/make"
        relevant: !screen.ready
        target: active ? grid.tileAt(grid.tiles.findIndex(tile => tile.reach.length > 4)) : null
        words: qsTr("Tap some tiles to make your own puzzle!")
    }

    Demonstration {
        id: handing

        main: true
        mechanic: "gem-flip/hand-over"
        patience: 20000
        relevant: screen.ready
        target: handOver
        words: qsTr("When it is ready, tap here and call a friend!")
    }
}
