pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.JewelSorter
import Ui

FocusScope {
    id: view

    required property JewelSorterModel game
    readonly property list<LessonRow> rows: game.lessons
    property string previewedId: game.level.id

    signal backRequested
    signal practiceRequested
    signal started(levelId: string)

    focus: true

    Keys.onEscapePressed: backRequested()

    Panel {
        anchors.fill: parent
        radius: Metrics.px(28)
    }

    RowLayout {
        id: header

        anchors {
            left: parent.left
            margins: Metrics.px(12)
            right: parent.right
            top: parent.top
        }

        IconButton {
            symbol: "back"
            text: qsTr("Back")

            onClicked: view.backRequested()
        }

        Paragraph {
            Accessible.role: Accessible.Heading
            color: Theme.skin.text
            fontSizeMode: Text.HorizontalFit
            size: Metrics.narrow ? 21 : 28
            text: qsTr("Choose a level")
            weight: Font.ExtraBold
            wrapMode: Metrics.textScale === 1 ? Text.NoWrap : Text.Wrap
        }

        HomeButton {}

        PlayerButton {}
    }

    ScrollArea {
        id: scroller

        anchors {
            bottom: parent.bottom
            bottomMargin: Metrics.px(14)
            left: parent.left
            margins: Metrics.px(6)
            right: parent.right
            top: header.bottom
        }
        contentHeight: practice.y + practice.height + grid.y

        GridLayout {
            id: grid

            columnSpacing: Metrics.px(10)
            columns: Math.max(Metrics.crowded ? 1 : 2, Math.floor(width / Metrics.font(176)))
            rowSpacing: Metrics.px(10)
            uniformCellWidths: true
            width: parent.width - 2 * x
            x: Metrics.px(8)
            y: Metrics.px(6)

            Repeater {
                id: cards

                model: view.rows

                LevelCard {
                    required property int index
                    required property LessonRow modelData

                    function focusNeighbour(step: int): void {
                        if (cards.itemAt(index + step)?.enabled)
                            cards.itemAt(index + step).forceActiveFocus();
                    }

                    Layout.fillHeight: true
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    enabled: modelData.level.open
                    focus: modelData.level.id === view.game.level.id
                    lesson: modelData.lesson
                    stars: modelData.level.stars

                    Keys.onDownPressed: focusNeighbour(grid.columns)
                    Keys.onLeftPressed: focusNeighbour(-1)
                    Keys.onRightPressed: focusNeighbour(1)
                    Keys.onUpPressed: focusNeighbour(-grid.columns)
                    onClicked: {
                        view.previewedId = modelData.level.id;
                        preview.open();
                    }
                }
            }
        }

        MenuTile {
            id: practice

            detail: qsTr("Play a lesson again, with new jewels.")
            emoji: "🎯"
            text: qsTr("Practice")
            width: grid.width
            x: grid.x
            y: grid.y + grid.height + grid.rowSpacing

            onClicked: view.practiceRequested()
        }
    }

    // Once the grid is laid out, the level in hand comes into view.
    Timer {
        interval: 1
        running: scroller.overflows

        onTriggered: scroller.reveal(cards.itemAt(view.game.level.number - 1))
    }

    Preview {
        id: preview

        row: view.rows.find(row => row.level.id === view.previewedId)

        onStarted: view.started(view.previewedId)
    }
}
