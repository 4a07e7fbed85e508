import QtQuick
import Games.GemFlip
import Ratna.GemFlip
import Ui

// One of the dark boards on which a puzzle can be made.
Button {
    id: button

    required property BoardFace face
    required property bool selected
    readonly property list<TileFace> tiles: face.tiles
    readonly property int special: tiles.find(tile => tile.kind !== TileKind.PLAIN)?.kind ?? TileKind.PLAIN

    Accessible.selected: selected
    fill: selected ? "#4fe3ff" : Theme.skin.control
    fillEnd: selected ? "#3d9bff" : fill
    horizontalPadding: 0
    implicitHeight: Metrics.px(52)
    implicitWidth: Metrics.target
    text: {
        if (special === TileKind.PLAIN)
            return qsTr("Plain board, %1 by %1").arg(face.size);
        return special === TileKind.HOLE ? qsTr("Board with holes") : special === TileKind.LOCKED ? qsTr("Board with locks") : special === TileKind.CROSS ? qsTr("Board with crosses") : qsTr("Board with arrows");
    }

    contentItem: Item {
        BoardArt {
            anchors.centerIn: parent
            colours: button.tiles.map(tile => tile.kind === TileKind.HOLE ? "" : button.selected ? "#123a8f" : "#8b9bff")
            width: Metrics.px(36)
        }

        Picture {
            anchors.centerIn: parent
            height: width
            source: button.special === TileKind.HOLE ? "" : Marks.picture(button.special)
            width: Metrics.px(40)
        }
    }
}
