pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Ratna.StoryMerge
import Ui

Dialog {
    id: dialog

    required property StoryMergeModel game

    closable: true
    spacing: Metrics.px(5)
    title: qsTr("Trophy collection")

    Paragraph {
        horizontalAlignment: Text.AlignLeft
        text: qsTr("Best score: %1").arg(dialog.game.bestScore)
        weight: Font.Bold
    }

    Repeater {
        model: dialog.game.trophies

        Rectangle {
            id: row

            required property TrophyRecord modelData
            readonly property bool won: dialog.game.trophiesWon.includes(modelData.id)

            Accessible.name: `${name.text}: ${condition.text}, ` + (won ? qsTr("won") : qsTr("locked"))
            Accessible.role: Accessible.ListItem
            Layout.fillWidth: true
            color: won ? "white" : "#80ffffff"
            implicitHeight: content.implicitHeight + Metrics.px(10)
            radius: Metrics.px(14)

            TranslucentBorder {
                border.color: row.won ? "#f0cf70" : "#1a4a2548"
            }

            RowLayout {
                id: content

                anchors.centerIn: parent
                spacing: Metrics.px(10)
                width: parent.width - Metrics.px(20)

                Emoji {
                    opacity: row.won ? 1 : 0.35
                    size: Metrics.px(28)
                    text: row.modelData.icon
                }

                ColumnLayout {
                    spacing: -Metrics.px(3)

                    Line {
                        id: name

                        color: row.won ? Theme.skin.text : Theme.skin.mutedText
                        size: 17
                        text: qsTranslate("StoryMerge", row.modelData.name)
                        weight: Font.ExtraBold
                    }

                    Line {
                        id: condition

                        text: row.modelData.points ? qsTr("Reach %1 points").arg(row.modelData.points) : row.won ? qsTranslate("StoryMerge", row.modelData.secret) : qsTr("A secret. Keep playing!")
                    }
                }

                Icon {
                    color: row.won ? "#1d8a4a" : Theme.skin.mutedText
                    implicitHeight: Metrics.px(20)
                    name: row.won ? "check" : "lock"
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
