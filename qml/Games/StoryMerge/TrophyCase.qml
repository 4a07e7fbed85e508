pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Ratna.StoryMerge
import Ui

Dialog {
    id: dialog

    required property StoryMergeModel game
    readonly property var trophies: game.trophies

    closable: true
    spacing: Metrics.px(5)
    title: qsTr("Trophy collection")

    Paragraph {
        horizontalAlignment: Text.AlignLeft
        text: qsTr("Best score: %1").arg(dialog.game.bestScore)
        weight: Font.Bold
    }

    Repeater {
        model: dialog.trophies.length

        Rectangle {
            id: row

            required property int index
            readonly property var trophy: dialog.trophies[index]
            readonly property var words: StoryTexts.trophies[trophy.id]
            readonly property bool hidden: !trophy.won && !trophy.points

            Accessible.name: `${name.text}: ${condition.text}, ` + (trophy.won ? qsTr("won") : qsTr("locked"))
            Accessible.role: Accessible.ListItem
            Layout.fillWidth: true
            color: trophy.won ? "white" : "#80ffffff"
            implicitHeight: content.implicitHeight + Metrics.px(10)
            radius: Metrics.px(14)

            TranslucentBorder {
                border.color: row.trophy.won ? "#f0cf70" : "#1a4a2548"
            }

            RowLayout {
                id: content

                anchors.centerIn: parent
                spacing: Metrics.px(10)
                width: parent.width - Metrics.px(20)

                Emoji {
                    opacity: row.trophy.won ? 1 : 0.35
                    size: Metrics.px(28)
                    text: row.words[0]
                }

                ColumnLayout {
                    spacing: -Metrics.px(3)

                    Line {
                        id: name

                        color: row.trophy.won ? Theme.skin.text : Theme.skin.mutedText
                        size: 17
                        text: row.words[1]
                        weight: Font.ExtraBold
                    }

                    Line {
                        id: condition

                        text: row.hidden ? qsTr("A secret. Keep playing!") : row.words[2] ?? qsTr("Reach %1 points").arg(row.trophy.points)
                    }
                }

                Icon {
                    color: row.trophy.won ? "#1d8a4a" : Theme.skin.mutedText
                    implicitHeight: Metrics.px(20)
                    name: row.trophy.won ? "check" : "lock"
                }
            }
        }
    }

    component Line: Paragraph {
        Accessible.ignored: true
        horizontalAlignment: Text.AlignLeft
        size: 14
    }
}
