pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Ui

// The opening card: what the game is about.
FocusScope {
    id: view

    required property int level
    // Whether the path, and not the next of the twenty levels, is the obvious way on.
    required property bool pathLeads
    readonly property bool narrow: width < Metrics.font(720)
    readonly property bool small: narrow && (width < Metrics.font(440) || Metrics.low)
    readonly property int padding: Metrics.px(small ? 14 : 28)

    signal pathRequested
    signal started
    signal levelsRequested

    focus: true

    Demonstration {
        id: demonstration

        main: true
        mastered: view.level > 1 || view.pathLeads
        mechanic: "jewel-sorter/start"
        target: view.pathLeads ? path : start
        words: qsTr("Tap here to start!")
    }

    ScrollArea {
        anchors.fill: parent
        contentHeight: Math.max(height, card.height)

        Panel {
            id: card

            anchors.centerIn: parent
            height: column.implicitHeight + 2 * view.padding
            radius: Metrics.px(32)
            width: Math.min(parent.width, Metrics.font(view.narrow ? 560 : 860))

            Bubble {
                color: "#40ff8fbf"
                x: Metrics.px(10)
                y: Metrics.px(10)
            }

            Bubble {
                anchors {
                    bottom: parent.bottom
                    margins: Metrics.px(10)
                    right: parent.right
                }
                color: "#4566e0b0"
            }

            ColumnLayout {
                id: column

                anchors.fill: parent
                anchors.margins: view.padding
                spacing: Metrics.px(view.small ? 9 : 16)

                RowLayout {
                    HomeButton {}

                    SpeakButton {
                        lines: [about.text]
                    }

                    Item {
                        Layout.fillWidth: true
                    }

                    Button {
                        Accessible.name: qsTr("Change player: %1").arg(Player.name)
                        size: 15
                        text: Player.avatar + (Metrics.crowded ? "" : ` ${qsTr("Players")}`)

                        onClicked: Navigation.open(Navigation.Profiles)
                    }

                    IconButton {
                        symbol: "settings"
                        text: qsTr("Settings")

                        onClicked: Navigation.open(Navigation.Settings)
                    }
                }

                GradientText {
                    Layout.fillWidth: true
                    from: "#e63e6d"
                    size: view.small ? 42 : view.narrow ? 58 : 72
                    text: "Jewel Sorter ✦"
                    to: "#0b9a78"
                    via: "#5566e8"
                }

                Paragraph {
                    id: about

                    size: view.small ? 16 : 20
                    text: qsTr("A bright little sorting adventure! Learn how to notice what makes objects alike and different.")
                }

                GridLayout {
                    columnSpacing: Metrics.px(14)
                    columns: view.narrow ? 1 : 3
                    rowSpacing: Metrics.px(8)
                    uniformCellWidths: true

                    Objective {
                        explanation: qsTr("Find the jewels that have the same color.")
                        clues: ["red", "blue", "yellow"]
                        idea: "color"
                        title: qsTr("Color")
                    }

                    Objective {
                        explanation: qsTr("Spot circles, squares and triangles.")
                        clues: ["circle", "square", "triangle"]
                        idea: "shape"
                        title: qsTr("Shape")
                    }

                    Objective {
                        explanation: qsTr("Compare small, medium and large.")
                        clues: ["small", "medium", "large"]
                        idea: "size"
                        title: qsTr("Size")
                    }
                }

                GridLayout {
                    Layout.alignment: Qt.AlignHCenter
                    Layout.fillWidth: view.narrow
                    Layout.topMargin: Metrics.px(4)
                    columnSpacing: Metrics.px(12)
                    columns: view.narrow ? 1 : 2

                    Button {
                        id: start

                        Layout.fillWidth: true
                        focus: !view.pathLeads
                        horizontalPadding: Metrics.px(view.narrow ? 10 : 40)
                        verticalPadding: Metrics.px(13)
                        primary: !view.pathLeads
                        size: 22
                        text: qsTr("Start Level %1 →").arg(view.level)

                        onClicked: {
                            demonstration.performed();
                            view.started();
                        }
                    }

                    ButtonRow {
                        Layout.topMargin: 0
                        Layout.preferredWidth: Metrics.font(340)

                        Button {
                            Layout.fillWidth: true
                            symbol: "levels"
                            text: qsTr("All levels")

                            onClicked: view.levelsRequested()
                        }

                        Button {
                            id: path

                            Layout.fillWidth: true
                            focus: view.pathLeads
                            horizontalPadding: Metrics.px(6)
                            primary: view.pathLeads
                            symbol: "map"
                            text: qsTr("Learning path")

                            onClicked: view.pathRequested()
                        }
                    }
                }
            }
        }
    }

    component Bubble: Rectangle {
        height: width
        radius: width / 2
        width: Metrics.px(view.narrow ? 130 : 210)
    }

    component Objective: ObjectiveCard {
        Layout.fillHeight: true
        Layout.fillWidth: true
        upright: !view.narrow
    }
}
