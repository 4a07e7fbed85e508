pragma Singleton

import QtQuick
import Ratna.GemFlip

// How each kind of tile is drawn, named and explained, and how a board is made.
QtObject {
    readonly property url crown: Qt.resolvedUrl("art/crown.svg")
    readonly property string holeRule: qsTr("This board has holes. Nothing lights up in a hole.")
    readonly property string lockRule: qsTr("A locked tile can't be pressed. Press a tile near it!")
    readonly property string crossRule: qsTr("This tile flips a cross, and leaves the corners alone.")
    readonly property string lineRule: qsTr("An arrow tile flips its whole line, as far as a hole.")
    readonly property string makerRule: qsTr("Press tiles to light a puzzle. Then give a friend your seat, or the code.")

    function picture(kind: int): url {
        const file = {
            [TileKind.HOLE]: "hole",
            [TileKind.LOCKED]: "locked",
            [TileKind.CROSS]: "cross",
            [TileKind.ROW]: "row",
            [TileKind.COLUMN]: "column"
        }[kind];
        return file ? Qt.resolvedUrl(`art/${file}.svg`) : "";
    }

    function name(kind: int): string {
        return {
            [TileKind.LOCKED]: qsTr("can't be pressed"),
            [TileKind.CROSS]: qsTr("flips a cross"),
            [TileKind.ROW]: qsTr("flips its row"),
            [TileKind.COLUMN]: qsTr("flips its column")
        }[kind] ?? "";
    }
}
