pragma ComponentBehavior: Bound
import QtQuick
import Ratna.Game
import Ui

// A level of any game, in a square. It is drawn for a pale ground.
Item {
    id: picture

    required property LevelTile tile
    readonly property Thumbnail thumbnail: tile.thumbnail
    readonly property list<string> cells: thumbnail.cells

    height: width

    Loader {
        anchors.fill: parent
        sourceComponent: picture.cells.length ? board : picture.thumbnail.letters ? letters : image
    }

    Component {
        id: image

        Picture {
            source: picture.thumbnail.emoji ? EmojiPictures.source(picture.thumbnail.emoji) : picture.thumbnail.drawing ? `../Games/${picture.tile.folder}/${picture.thumbnail.drawing}` : ""
        }
    }

    Component {
        id: letters

        Lettering {
            color: "#3a2488"
            horizontalAlignment: Text.AlignHCenter
            size: Math.round(picture.width * Math.min(0.8, 1.75 / Math.max(1, text.length)))
            text: picture.thumbnail.letters
            verticalAlignment: Text.AlignVCenter
        }
    }

    Component {
        id: board

        Drawing {
            readonly property int columns: picture.thumbnail.columns

            canvas: Qt.size(columns, columns)
            elements: picture.cells.map((colour, cell) => colour && `<rect x="${cell % columns + 0.06}" y="${Math.floor(cell / columns) + 0.06}" width="0.88" height="0.88" rx="0.2" fill="${colour}"/>`).join("")
        }
    }
}
