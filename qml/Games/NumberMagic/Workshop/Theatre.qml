import QtQuick
import QtQuick.Layouts
import GameKit
import Games.NumberMagic
import Ratna.NumberMagic
import Ui

// What a show and the builder share: the bar, somebody who speaks, a stage, and the controls.
FocusScope {
    id: theatre

    required property NumberMagicModel game
    required property string words
    // Said and written before the words.
    property list<string> forewords
    // Said after the words, and not written here.
    property list<string> afterwords
    property alias stage: stageArea.data
    property alias controls: controlArea.data
    property alias casting: magician.casting
    property alias glad: magician.glad
    property alias understudy: magician.understudy
    property bool rabbit: false
    property real leastStage: Metrics.px(230)
    property real progress: -1
    readonly property bool wide: width > height * 1.15 && width > Metrics.font(420)
    // Not on a phone on its side.
    readonly property bool roomy: wide && height > Metrics.px(460)
    readonly property int margin: Metrics.px(roomy ? 12 : 8)
    readonly property real controlWidth: bar.share
    readonly property string title: StoneNames.of(game.stone)

    signal mapRequested

    focus: true

    Component.onCompleted: Audio.sound.prepare()
    onWordsChanged: Accessible.announce(words)

    ScrollArea {
        anchors.fill: parent
        contentHeight: grid.height + 2 * theatre.margin

        GridLayout {
            id: grid

            anchors.horizontalCenter: parent.horizontalCenter
            columnSpacing: Metrics.px(16)
            height: Math.max(implicitHeight, theatre.height - 2 * theatre.margin)
            rowSpacing: Metrics.px(theatre.roomy ? 10 : 6)
            width: Math.min(theatre.width - 2 * theatre.margin, Metrics.font(theatre.wide ? 1180 : 620))
            y: theatre.margin

            RowLayout {
                id: bar

                readonly property real share: theatre.wide ? Math.max(Metrics.px(320), grid.width * 0.4) : grid.width

                Layout.column: 0
                Layout.fillHeight: false
                Layout.fillWidth: false
                Layout.preferredWidth: share
                Layout.row: 0

                HomeButton {}

                IconButton {
                    symbol: "map"
                    text: qsTr("The workshop")
                    visible: !Navigation.atWork

                    onClicked: theatre.mapRequested()
                }

                ProgressMeter {
                    Layout.fillWidth: true
                    Layout.margins: Metrics.px(4)
                    fraction: theatre.progress
                    opacity: theatre.progress < 0 ? 0 : 1
                }

                SpeakButton {
                    lines: [...theatre.forewords, theatre.words, ...theatre.afterwords]
                }

                HelpButton {}

                PlayerButton {}
            }

            GridLayout {
                Layout.column: 0
                Layout.fillHeight: theatre.wide
                Layout.fillWidth: false
                Layout.preferredWidth: bar.share
                Layout.row: 1
                columnSpacing: 0

                Item {
                    Layout.column: 0
                    Layout.fillHeight: true
                    Layout.fillWidth: theatre.wide
                    Layout.preferredWidth: Metrics.px(78)
                    Layout.row: theatre.wide ? 1 : 0
                    // Better unseen than a speck.
                    opacity: height < Metrics.px(48) ? 0 : 1
                    visible: !Metrics.crowded

                    Magician {
                        id: magician

                        anchors.centerIn: parent
                        height: Math.min(parent.height, parent.width * 1.2)
                        visible: !theatre.rabbit
                    }

                    Picture {
                        anchors.fill: magician
                        source: "../art/rabbit.svg"
                        visible: theatre.rabbit
                    }
                }

                Bubble {
                    Layout.column: theatre.wide ? 0 : 1
                    Layout.fillWidth: true
                    Layout.row: 0
                    heading: `${theatre.title} · ${theatre.game.code}`
                    overhead: theatre.wide
                    roomy: theatre.roomy
                    words: [...theatre.forewords, theatre.words].join(" ")
                }
            }

            Rectangle {
                id: boards

                readonly property int drape: Metrics.px(theatre.roomy ? 26 : 14)

                Layout.column: theatre.wide ? 1 : 0
                Layout.fillHeight: true
                Layout.fillWidth: true
                Layout.preferredHeight: theatre.leastStage
                Layout.row: theatre.wide ? 0 : 2
                Layout.rowSpan: theatre.wide ? 3 : 1
                border.color: "#b3ffd45e"
                border.width: Metrics.px(2)
                color: "#150b3d"
                radius: Metrics.px(8)

                Glow {
                    anchors.fill: parent
                    color: "#808a55ff"
                }

                Image {
                    readonly property int swags: Math.max(1, Math.round(boards.width / boards.drape / 3))

                    fillMode: Image.TileHorizontally
                    height: boards.drape
                    horizontalAlignment: Image.AlignLeft
                    source: "../art/curtain.svg"
                    sourceSize: Qt.size(Math.ceil(width / swags), height)
                    width: boards.width - 2 * x
                    x: boards.border.width
                    y: x
                }

                Item {
                    id: stageArea

                    anchors.fill: parent
                    anchors.margins: Metrics.px(theatre.roomy ? 16 : 6)
                    anchors.topMargin: boards.drape + anchors.margins / 2
                }
            }

            ColumnLayout {
                id: controlArea

                Layout.column: 0
                Layout.fillHeight: false
                Layout.fillWidth: false
                Layout.preferredWidth: bar.share
                Layout.row: theatre.wide ? 2 : 3
                spacing: Metrics.px(6)
            }
        }
    }
}
