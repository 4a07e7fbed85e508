pragma ComponentBehavior: Bound

import QtQuick
import Common
import Ratna.Eva

// Each goal of the level, with its count.
Grid {
    id: goals

    required property EvaModel game
    readonly property var all: game.goals
    readonly property int count: all.length
    readonly property bool crowded: count > 2
    property bool tight: false

    columns: count
    spacing: Metrics.px(!crowded ? 18 : tight ? 2 : 8)

    Repeater {
        model: goals.count

        Row {
            id: chip

            required property int index
            readonly property var goal: goals.all[index] ?? goals.all[0]
            readonly property string subject: ({
                    collect: Lore.crystals[goal.kind],
                    line: qsTr("Make line crystals"),
                    nova: qsTr("Make nova crystals"),
                    rainbow: qsTr("Make a rainbow crystal")
                })[goal.aim] ?? "⭐"
            readonly property string counts: `${goal.have} / ${goal.target}`

            Accessible.name: `${subject} ${counts}`
            Accessible.role: Accessible.StaticText

            Picture {
                anchors.verticalCenter: parent.verticalCenter
                height: width
                source: Lore.picture(chip.goal.aim === "collect" ? chip.goal.kind : 1, ({
                        line: Lore.Row,
                        nova: Lore.Nova,
                        rainbow: Lore.Rainbow
                    })[chip.goal.aim] ?? Lore.None)
                visible: chip.goal.aim !== "score"
                width: Metrics.px(!goals.crowded ? 32 : goals.tight ? 22 : 28)

                Picture {
                    anchors.fill: parent
                    anchors.margins: parent.width / 5
                    source: Lore.mark(chip.goal.kind)
                    visible: Graphics.marks && chip.goal.aim === "collect"
                }
            }

            Label {
                Accessible.ignored: true
                anchors.verticalCenter: parent.verticalCenter
                color: chip.goal.have === chip.goal.target ? "#8dffb0" : "white"
                leftPadding: goals.crowded ? 0 : Metrics.px(4)
                size: goals.crowded ? (goals.tight ? 13 : 16) : 17
                text: goals.crowded ? chip.counts.replace(/ /g, "") : goals.count > 1 ? chip.counts : chip.Accessible.name
                weight: Font.Bold
            }
        }
    }
}
