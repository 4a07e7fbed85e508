pragma Singleton

import QtQuick
import Ratna.Eva

// For each sort of goal: its picture, its name, and what is said of it.
QtObject {
    readonly property var aims: ({
            [Aim.SCORE]: {
                picture: "",
                name: "⭐",
                line: qsTr("Match crystals to fill the bar.")
            },
            [Aim.COLLECT]: {
                line: qsTr("Collect the crystals that you see above the bar.")
            },
            [Aim.LINE]: {
                picture: CrystalCatalog.picture(Kind.AZURE, Special.ROW),
                name: qsTr("Make line crystals"),
                line: qsTr("Match four in a line, to make a line crystal."),
                made: true
            },
            [Aim.NOVA]: {
                picture: CrystalCatalog.picture(Kind.AZURE, Special.NOVA),
                name: qsTr("Make nova crystals"),
                line: qsTr("Match round a corner, to make a nova crystal."),
                made: true
            },
            [Aim.RAINBOW]: {
                picture: CrystalCatalog.picture(Kind.AZURE, Special.RAINBOW),
                name: qsTr("Make a rainbow crystal"),
                line: qsTr("Match five in a line, to make a rainbow crystal."),
                made: true
            },
            [Aim.PAIR]: {
                picture: CrystalCatalog.picture(Kind.RUBY, Special.COLUMN),
                behind: CrystalCatalog.picture(Kind.AZURE, Special.ROW),
                name: qsTr("Join special crystals"),
                line: qsTr("Bring two special crystals together, and swap them."),
                made: true
            },
            [Aim.FROST]: {
                picture: CrystalCatalog.obstacle("thick-frost"),
                name: qsTr("Frost"),
                line: qsTr("Melt all the frost.")
            },
            [Aim.VINE]: {
                picture: CrystalCatalog.obstacle("vine"),
                name: qsTr("Vines"),
                line: qsTr("Free the crystals from the vines.")
            },
            [Aim.STONE]: {
                picture: CrystalCatalog.obstacle("stone"),
                name: qsTr("Stones"),
                line: qsTr("Break all the stones."),
                takes: Kind.STONE
            },
            [Aim.SHARD]: {
                picture: CrystalCatalog.obstacle("shard"),
                name: qsTr("Heart shards"),
                line: qsTr("Bring the heart shards down to the arrows."),
                takes: Kind.SHARD
            },
            [Aim.SHADOW]: {
                picture: CrystalCatalog.obstacle("shadow"),
                name: qsTr("Shadows"),
                line: qsTr("Light up all the shadows."),
                takes: Kind.SHADOW
            }
        })

    function picture(goal: GoalRow): url {
        return aims[goal.aim].picture ?? CrystalCatalog.picture(goal.kind, Special.NONE);
    }

    function name(goal: GoalRow): string {
        return aims[goal.aim].name ?? CrystalCatalog.name(goal.kind);
    }

    // The cells from which that clear adds to the goal.
    function sources(goal: GoalRow, clear: StepView): list<int> {
        const wanted = goal.aim === Aim.COLLECT ? goal.kind : aims[goal.aim].takes, kinds = clear.kinds;
        return goal.aim === Aim.FROST ? clear.thawed : goal.aim === Aim.VINE ? clear.freed : clear.cells.filter((_, place) => kinds[place] === wanted);
    }
}
