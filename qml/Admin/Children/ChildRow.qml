pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ratna.Admin
import Ui

Pressable {
    id: row

    required property ChildResults record
    required property bool wide
    required property bool shaded

    Accessible.description: [record.lastPlayed, ...Array.from(record.trails, trail => trail.spoken)].join(". ")
    horizontalPadding: Metrics.px(8)
    text: record.fullName

    background: Rectangle {
        color: row.hovered ? Theme.skin.control : row.shaded ? "#f6f3fc" : "transparent"
        radius: Metrics.px(8)
    }
    contentItem: AdaptiveRow {
        columnSpacing: Metrics.px(8)
        rowSpacing: 0

        RowLayout {
            Layout.preferredWidth: 26

            Emoji {
                size: Metrics.px(24)
                text: row.record.emoji
            }

            Cell {
                size: 15
                text: row.text
                weight: Font.Bold
            }
        }

        Cell {
            Layout.preferredWidth: 13
            text: row.record.lastPlayed
        }

        Cell {
            Layout.preferredWidth: row.wide ? 8 : 13
            text: row.wide ? row.record.work : qsTr("Work") + ` ${row.record.work}`
        }

        Repeater {
            model: row.wide ? row.record.trails : []

            ProgressMeter {
                required property Trail modelData

                Layout.fillWidth: true
                Layout.preferredWidth: 10
                fraction: modelData.mastered / modelData.stars.length
                glides: false
                implicitHeight: Metrics.px(10)
            }
        }
    }

    component Cell: Note {
        Accessible.ignored: true
        color: Theme.skin.text
    }
}
