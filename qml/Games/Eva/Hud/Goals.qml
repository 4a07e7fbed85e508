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
    // Several goals have room only for their pictures, so this says what those leave out.
    readonly property string caption: {
        if (count < 2 || game.obstacles.length)
            return "";
        if (all.every(goal => goal.aim === Aim.COLLECT))
            return qsTr("Collect crystals: %1 / %2").arg(have).arg(target);
        return all.map(goal => GoalCatalog.aims[goal.aim]).filter(aim => aim.made).map(aim => aim.name).join(" · ");
    }
    // With no numbers, which the screen has.
    readonly property list<string> lines: Array.from(new Set(all.map(goal => GoalCatalog.aims[goal.aim].line)))
    readonly property bool crowded: count > 4
    property real room: Metrics.windowWidth - Metrics.px(60)
    property bool tight: false

    signal bump(index: int)

    function centreIn(item: Item, index: int): point {
        const chip = chips.itemAt(index);
        return chip.mapToItem(item, Metrics.px(14), chip.height / 2);
    }

    verticalItemAlignment: Grid.AlignVCenter
    columnSpacing: Metrics.px(count < 3 ? 18 : crowded && tight ? 2 : 8)
    columns: Metrics.textScale === 1 ? count : Math.max(1, Math.min(count, Math.floor(room / Metrics.font(crowded ? 70 : 130))))

    Repeater {
        id: chips

        model: goals.count

        Row {
            id: chip

            required property int index
            readonly property GoalRow goal: goals.all[index] ?? goals.all[0]
            readonly property string counts: `${goal.have} / ${goal.target}`

            Accessible.name: `${GoalCatalog.name(goal)} ${counts}`
            Accessible.role: Accessible.StaticText

            Picture {
                anchors.verticalCenter: parent.verticalCenter
                height: width
                source: GoalCatalog.picture(chip.goal)
                visible: chip.goal.aim !== Aim.SCORE
                width: Metrics.px(!goals.crowded ? 32 : goals.tight ? 22 : 28)

                NumberAnimation on scale {
                    id: bumping

                    duration: Motion.ms(220)
                    from: 1.4
                    running: false
                    to: 1
                }

                Connections {
                    function onBump(index: int): void {
                        if (index === chip.index)
                            bumping.restart();
                    }

                    target: goals
                }

                Picture {
                    height: parent.height
                    source: GoalCatalog.aims[chip.goal.aim].behind ?? ""
                    width: parent.width
                    x: -width / 3
                    z: -1
                }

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
                words: goals.crowded || goals.count > 2 && goals.tight ? chip.counts.replace(/ /g, "") : goals.count > 1 && chip.goal.aim !== Aim.SCORE ? chip.counts : chip.Accessible.name
                weight: Font.Bold
                width: Math.min(implicitWidth, goals.room - Metrics.px(32))
            }
        }
    }
}
