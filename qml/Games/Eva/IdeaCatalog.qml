pragma Singleton

import QtQuick
import Ratna.Eva

// What the hand and the help sheet say of each of Book Two's ideas, in the order of teaching.
QtObject {
    readonly property var mechanics: ({
            [Idea.SHAPE]: "eva/shape",
            [Idea.FROST]: "eva/frost",
            [Idea.THICK_FROST]: "eva/thick-frost",
            [Idea.PAIR]: "eva/pair",
            [Idea.VINE]: "eva/vine",
            [Idea.RAINBOW]: "eva/rainbow",
            [Idea.SHARD]: "eva/shard",
            [Idea.STONE]: "eva/stone",
            [Idea.SHADOW]: "eva/shadow"
        })
    readonly property var words: ({
            [Idea.SHAPE]: qsTr("This board has a new shape. Make three in a line, just as before!"),
            [Idea.FROST]: qsTr("Make a match on the frost, and it melts!"),
            [Idea.THICK_FROST]: qsTr("This frost is thick. Match on it twice!"),
            [Idea.PAIR]: qsTr("Swap two special crystals, for a really big blast!"),
            [Idea.VINE]: qsTr("A vine holds this crystal. Match it, to set it free!"),
            [Idea.RAINBOW]: qsTr("Swap the rainbow with a crystal, to clear all of that color!"),
            [Idea.SHARD]: qsTr("Match under the heart shard, to bring it down!"),
            [Idea.STONE]: qsTr("Make a match beside a stone, and it breaks!"),
            [Idea.SHADOW]: qsTr("Match beside the shadow, or it will spread!")
        })
}
