import QtQuick
import GameKit
import Games.GemFlip
import Ratna.GemFlip

HelpContent {
    id: help

    required property GemFlipModel game
    // Whether "Make a board" is on show, where nothing is won and no hint is given.
    required property bool making
    required property bool mapShown
    property string makerRule: Marks.makerRule
    property bool starred: !making
    readonly property list<TileFace> tiles: (making ? game.maker.face : game.face).tiles
    readonly property list<int> kinds: tiles.map(tile => tile.kind)

    keys: making ? [] : [["H", qsTr("Hint")], ["U", qsTr("Undo")], ["R", qsTr("Start again")]]

    HelpStep {
        pictures: [Qt.resolvedUrl("dark.svg"), "→", Qt.resolvedUrl("lit.svg")]
        relevant: help.making
        words: help.makerRule
    }
    HelpStep {
        pictures: [Qt.resolvedUrl("lit.svg"), "→", Qt.resolvedUrl("dark.svg")]
        relevant: !help.making
        words: help.game.picture ? qsTr("Turn off every crystal in the picture.") : qsTr("Turn off all the blue crystals.")
    }
    HelpStep {
        pictures: [Qt.resolvedUrl("help-block-lit.svg"), "hand", "→", Qt.resolvedUrl("help-block-dark.svg")]
        words: qsTr("Pressing a tile flips it, and the tiles all around it.")
    }
    HelpStep {
        pictures: [Marks.picture(TileKind.HOLE)]
        relevant: help.kinds.includes(TileKind.HOLE)
        words: Marks.holeRule
    }
    HelpStep {
        pictures: [Marks.picture(TileKind.CROSS), "→", Qt.resolvedUrl("art/help-cross.svg")]
        relevant: help.kinds.includes(TileKind.CROSS)
        words: Marks.crossRule
    }
    HelpStep {
        pictures: [Marks.picture(TileKind.LOCKED)]
        relevant: help.kinds.includes(TileKind.LOCKED)
        words: Marks.lockRule
    }
    HelpStep {
        pictures: [Marks.picture(TileKind.ROW), "→", Qt.resolvedUrl("art/help-row.svg")]
        relevant: help.kinds.includes(TileKind.ROW) || help.kinds.includes(TileKind.COLUMN)
        words: Marks.lineRule
    }
    HelpStep {
        pictures: ["⭐", "⭐", "⭐"]
        relevant: help.starred
        words: qsTr("Use as few moves as you can to win three stars.")
    }
    HelpStep {
        pictures: ["💡", "→", "🟡"]
        relevant: !help.making
        words: qsTr("Stuck? A hint puts a gold ring on a good tile.")
    }
    HelpStep {
        pictures: [Marks.crown]
        relevant: help.mapShown || (!help.making && (help.game.picture !== null || help.game.rung > 0))
        words: qsTr("Win with no hint to earn a crown.")
    }
}
