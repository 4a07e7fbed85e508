pragma Singleton

import QtQuick
import Ratna.Eva

// The names and pictures of the crystals, the obstacles, the specials and the boosters.
QtObject {
    // The view is built for boards of this many cells a side.
    readonly property int size: 8
    // tools/draw_crystals.py reads each one's art and color.
    readonly property var crystals: ({
            [Kind.RUBY]: {
                art: "ruby",
                color: "#ff2346",
                mark: "flame",
                name: qsTr("Ruby Flame")
            },
            [Kind.AZURE]: {
                art: "azure",
                color: "#1a9bff",
                mark: "drop",
                name: qsTr("Azure Water")
            },
            [Kind.EMERALD]: {
                art: "emerald",
                color: "#14d964",
                mark: "leaf",
                name: qsTr("Emerald Leaf")
            },
            [Kind.GOLD]: {
                art: "gold",
                color: "#ffc414",
                mark: "star",
                name: qsTr("Golden Star")
            },
            [Kind.VIOLET]: {
                art: "violet",
                color: "#a13dff",
                mark: "moon",
                name: qsTr("Violet Moon")
            },
            [Kind.PINK]: {
                art: "pink",
                color: "#ff85d0",
                mark: "heart",
                name: qsTr("Pink Heart")
            }
        })
    readonly property var obstacles: ({
            [Kind.STONE]: {
                art: "stone",
                name: qsTr("Stone")
            },
            [Kind.SHARD]: {
                art: "shard",
                name: qsTr("Heart shard")
            },
            [Kind.SHADOW]: {
                art: "shadow",
                name: qsTr("Shadow")
            }
        })
    readonly property var specials: ({
            [Special.NONE]: {
                art: "none",
                name: ""
            },
            [Special.ROW]: {
                art: "row",
                name: qsTr("row line")
            },
            [Special.COLUMN]: {
                art: "column",
                name: qsTr("column line")
            },
            [Special.NOVA]: {
                art: "nova",
                name: qsTr("nova")
            },
            [Special.RAINBOW]: {
                art: "rainbow",
                name: qsTr("rainbow")
            }
        })
    readonly property var boosters: ({
            [Booster.HAMMER]: {
                emoji: "🔨",
                name: qsTr("Crystal Hammer")
            },
            [Booster.WAND]: {
                emoji: "⚡",
                name: qsTr("Lightning Wand")
            },
            [Booster.ORB]: {
                emoji: "🌈",
                name: qsTr("Rainbow Orb")
            },
            [Booster.FLOWER]: {
                emoji: "🌸",
                name: qsTr("Time Flower")
            },
            [Booster.BOMB]: {
                emoji: "💣",
                name: qsTr("Nova Bomb")
            }
        })

    function picture(kind: int, special: int): url {
        if (!crystals[kind])
            return obstacles[kind] ? obstacle(obstacles[kind].art) : "";
        return Qt.resolvedUrl(`art/crystal-${crystals[kind].art}-${specials[special].art}.svg`);
    }

    function obstacle(art: string): url {
        return Qt.resolvedUrl(`art/obstacle-${art}.svg`);
    }

    function name(kind: int): string {
        return (crystals[kind] ?? obstacles[kind])?.name ?? "";
    }

    function mark(kind: int): url {
        return crystals[kind] ? Qt.resolvedUrl(`art/mark-${crystals[kind].mark}.svg`) : "";
    }

    function tint(kind: int): color {
        return crystals[kind]?.color ?? "transparent";
    }
}
