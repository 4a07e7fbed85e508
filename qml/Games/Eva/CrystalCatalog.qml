pragma Singleton

import QtQuick

// The crystals, specials and boosters, in the order in which the model numbers them.
QtObject {
    enum Special {
        None,
        Row,
        Column,
        Nova,
        Rainbow
    }
    enum Booster {
        Hammer,
        Wand,
        Orb,
        Flower,
        Bomb
    }

    readonly property int size: 8
    // tools/draw_crystals.py reads these.
    readonly property list<color> colors: ["#ff2346", "#1a9bff", "#14d964", "#ffc414", "#a13dff", "#ff85d0"]
    readonly property list<string> crystals: [qsTr("Ruby Flame"), qsTr("Azure Water"), qsTr("Emerald Leaf"), qsTr("Golden Star"), qsTr("Violet Moon"), qsTr("Pink Heart")]
    readonly property list<string> marks: ["flame", "drop", "leaf", "star", "moon", "heart"]
    readonly property list<string> specials: ["", qsTr("row line"), qsTr("column line"), qsTr("nova"), qsTr("rainbow")]
    readonly property list<string> boosters: [qsTr("Crystal Hammer"), qsTr("Lightning Wand"), qsTr("Rainbow Orb"), qsTr("Time Flower"), qsTr("Nova Bomb")]
    readonly property list<string> boosterEmoji: ["🔨", "⚡", "🌈", "🌸", "💣"]

    function picture(kind: int, special: int): url {
        return Qt.resolvedUrl(`art/crystal-${kind}-${special}.svg`);
    }

    function mark(kind: int): url {
        return Qt.resolvedUrl(`art/mark-${marks[kind]}.svg`);
    }
}
