pragma ComponentBehavior: Bound

import QtQuick
import Ui
import Games.JewelSorter

// All sixty properties: each box's picture, and then the jewels that belong in it.
Window {
    id: sheet

    required property var groups

    color: "#f6f1fb"
    height: grid.height + 20
    visible: true
    width: grid.width + 20

    Component.onCompleted: PaintScheduler.window = sheet

    Grid {
        id: grid

        anchors.centerIn: parent
        columnSpacing: 18
        columns: 6

        Repeater {
            model: sheet.groups

            Column {
                id: group

                required property var modelData

                Row {
                    Sample {
                        box: group.modelData.box
                        level: group.modelData.level
                        width: 64
                    }

                    Repeater {
                        model: group.modelData.jewels

                        JewelArt {
                            required property var modelData

                            clue: group.modelData.level.clues[modelData.box]
                            silhouette: Lessons.silhouette(modelData.shape, group.modelData.level.rule)
                            tint: Themes.jewels[modelData.color]
                            width: Math.round(64 * Lessons.bulk(modelData.size, group.modelData.level.rule))
                        }
                    }
                }

                Label {
                    color: "black"
                    text: Lessons.clues[group.modelData.level.clues[group.modelData.box]]
                    width: 256
                }
            }
        }
    }
}
