import QtQuick
import GameKit
import Games.GemFlip
import Ratna.GemFlip

HelpContent {
    id: help

    required property GemFlipModel game
    // Of the board on show.
    required property list<TileFace> tiles
    readonly property list<int> kinds: tiles.map(tile => tile.kind)

    keys: [["H", qsTr("Hint")], ["U", qsTr("Undo")], ["R", qsTr("Start again")]]

    HelpStep {
        pictures: [Qt.resolvedUrl("lit.svg"), "→", Qt.resolvedUrl("dark.svg")]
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
        words: qsTr("Use as few moves as you can to win three stars.")
    }
    HelpStep {
        pictures: ["💡", "→", "🟡"]
        words: qsTr("Stuck? A hint puts a gold ring on a good tile.")
    }
    HelpStep {
        pictures: [Marks.crown]
        relevant: !help.game.inCampaign
        words: qsTr("Win with no hint to earn a crown.")
    }
}
