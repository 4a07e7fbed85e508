pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Admin
import Ratna.Admin
import Ui

// A bar for each skill of a strand. Its whole length is the class.
Sheet {
    id: card

    required property StrandChart modelData
    required property int size

    Layout.fillHeight: true
    spacing: Metrics.px(2)
    title: modelData.name

    Note {
        text: qsTr("Too few tries to tell.")
        visible: card.modelData.bars.length === 0
    }

    Repeater {
        model: card.modelData.bars

        AdaptiveRow {
            id: row

            required property TopicBar modelData

            Accessible.name: modelData.spoken
            Accessible.role: Accessible.ListItem

            Note {
                Accessible.ignored: true
                Layout.preferredWidth: 4
                color: Theme.skin.text
                text: row.modelData.name
            }

            Rectangle {
                id: whole

                Layout.fillWidth: true
                Layout.preferredWidth: 5
                color: Shades.blank
                implicitHeight: Metrics.font(20)

                Row {
                    Part {
                        count: row.modelData.secure
                        standing: Standing.SECURE
                        unit: whole.width / Math.max(1, card.size)
                    }

                    Part {
                        count: row.modelData.nearly
                        standing: Standing.NEARLY
                        unit: whole.width / Math.max(1, card.size)
                    }

                    Part {
                        count: row.modelData.needsHelp
                        standing: Standing.NEEDS_HELP
                        unit: whole.width / Math.max(1, card.size)
                    }
                }
            }
        }
    }

    component Part: Rectangle {
        id: part

        required property int count
        required property int standing
        required property real unit

        color: Shades.fill(standing)
        height: Metrics.font(20)
        width: Math.floor(count * unit)

        Lettering {
            anchors.centerIn: parent
            color: Shades.ink(part.standing)
            size: Metrics.font(12)
            text: String(part.count)
            visible: width <= part.width
        }
    }
}
