import QtQuick
import Ui

// A small picture of a board: a square for each cell that has a colour.
Drawing {
    required property list<string> colours
    // In place of every colour, for a picture that is still to be won.
    property string shade
    readonly property int size: Math.max(1, Math.round(Math.sqrt(colours.length)))

    canvas: Qt.size(size, size)
    elements: colours.map((colour, cell) => colour && `<rect x="${cell % size + 0.04}" y="${Math.floor(cell / size) + 0.04}" width=".92" height=".92" rx=".24" fill="${shade || colour}"/>`).join("")
    height: width
}
