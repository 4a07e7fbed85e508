pragma ComponentBehavior: Bound

import QtQuick
import Games.Eva
import Ratna.Eva
import Ui

// Each goal of the level, with its count.
Grid {
    id: goals

    required property EvaModel game
    readonly property list<GoalRow> all: game.goals
    readonly property int count: all.length
    readonly property int have: all.reduce((sum, goal) => sum + goal.have, 0)
    readonly property int target: all.reduce((sum, goal) => sum + goal.target, 0)
    readonly property var makings: ({
            [Aim.LINE]: qsTr("Make line crystals"),
            [Aim.NOVA]: qsTr("Make nova crystals"),
            [Aim.RAINBOW]: qsTr("Make a rainbow crystal")
        })
    // Several goals have room only for their pictures, so this says what those leave out.
    readonly property string caption: {
        if (count < 2)
            return "";
        if (all.every(goal => goal.aim === Aim.COLLECT))
            return qsTr("Collect crystals: %1 / %2").arg(have).arg(target);
        return all.map(goal => makings[goal.aim]).filter(Boolean).join(" · ");
    }
    // With no numbers, which the screen has.
    readonly property list<string> lines: Array.from(new Set(all.map(goal => ({
                [Aim.SCORE]: qsTr("Match crystals to fill the bar."),
                [Aim.COLLECT]: qsTr("Collect the crystals that you see above the bar."),
                [Aim.LINE]: qsTr("Match four in a line, to make a line crystal."),
                [Aim.NOVA]: qsTr("Match round a corner, to make a nova crystal."),
                [Aim.RAINBOW]: qsTr("Match five in a line, to make a rainbow crystal.")
            })[goal.aim])))
    readonly property bool crowded: count > 3
    property real room: Metrics.windowWidth - Metrics.px(60)
    property bool tight: false

    verticalItemAlignment: Grid.AlignVCenter
    columnSpacing: Metrics.px(count < 3 ? 18 : crowded && tight ? 2 : 8)
    columns: Metrics.textScale === 1 ? count : Math.max(1, Math.min(count, Math.floor(room / Metrics.font(crowded ? 70 : 130))))

    Repeater {
        model: goals.count

        Row {
            id: chip

            required property int index
            readonly property GoalRow goal: goals.all[index] ?? goals.all[0]
            readonly property string subject: goal.aim === Aim.COLLECT ? CrystalCatalog.crystals[goal.kind].name : goals.makings[goal.aim] ?? "⭐"
            readonly property string counts: `${goal.have} / ${goal.target}`

            Accessible.name: `${subject} ${counts}`
            Accessible.role: Accessible.StaticText

            Picture {
                anchors.verticalCenter: parent.verticalCenter
                height: width
                source: CrystalCatalog.picture(chip.goal.aim === Aim.COLLECT ? chip.goal.kind : Kind.AZURE, ({
                        [Aim.LINE]: Special.ROW,
                        [Aim.NOVA]: Special.NOVA,
                        [Aim.RAINBOW]: Special.RAINBOW
                    })[chip.goal.aim] ?? Special.NONE)
                visible: chip.goal.aim !== Aim.SCORE
                width: Metrics.px(!goals.crowded ? 32 : goals.tight ? 22 : 28)

                Picture {
                    anchors.fill: parent
                    anchors.margins: parent.width / 5
                    source: CrystalCatalog.mark(chip.goal.kind)
                    visible: Graphics.marks && chip.goal.aim === Aim.COLLECT
                }
            }

            EmojiLabel {
                Accessible.ignored: true
                anchors.verticalCenter: parent.verticalCenter
                color: chip.goal.have === chip.goal.target ? "#8dffb0" : "white"
                leftPadding: goals.crowded ? 0 : Metrics.px(4)
                size: goals.crowded ? (goals.tight ? 13 : 16) : goals.count > 2 ? 15 : 17
                words: goals.crowded ? chip.counts.replace(/ /g, "") : goals.count > 1 && chip.goal.aim !== Aim.SCORE ? chip.counts : chip.Accessible.name
                weight: Font.Bold
                width: Math.min(implicitWidth, goals.room - Metrics.px(32))
            }
        }
    }
}
