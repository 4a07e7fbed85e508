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
                        clue: group.modelData.clue
                        idea: group.modelData.idea
                        width: 64
                    }

                    Repeater {
                        model: group.modelData.jewels

                        JewelArt {
                            required property var modelData

                            clue: modelData.clue
                            silhouette: Lessons.silhouette(modelData.shape, group.modelData.idea)
                            tint: Themes.jewels[modelData.color]
                            width: Math.round(64 * Lessons.bulk(modelData.size, group.modelData.idea))
                        }
                    }
                }

                Label {
                    color: "black"
                    text: group.modelData.name
                    width: 256
                }
            }
        }
    }
}
