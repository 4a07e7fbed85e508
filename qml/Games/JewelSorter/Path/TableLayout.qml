import QtQuick
import Ui

// Where a round's pieces and boxes lie. The pieces take the grid in which they are largest.
QtObject {
    required property size room
    required property int pieces
    required property int boxes
    // Of a piece's face.
    required property real faceWidth
    required property bool hoops

    readonly property real gap: Metrics.px(8)
    readonly property real hoopMargin: hoops ? Metrics.px(12) : 0
    readonly property int boxWidth: Math.max(1, Math.min((room.width - 2 * gap) / 3 - 1.4 * hoopMargin, (0.5 * room.height - 2 * hoopMargin) / 1.4, Metrics.px(170)))
    readonly property int boxHeight: Math.min(1.55 * boxWidth, 0.5 * room.height - 2 * hoopMargin)
    readonly property int boxTop: room.height - boxHeight - hoopMargin
    readonly property real boxPitch: Math.min((room.width - boxWidth) / 2 - hoopMargin, 1.6 * boxWidth)

    readonly property real aspect: 0.28 + 0.72 * faceWidth
    readonly property real tableHeight: boxTop - hoopMargin - gap
    readonly property int columns: Array.from(Array(pieces).keys(), fewer => pieces - fewer).reduce((best, each) => heightIn(each) > (pieces % each ? 1.04 : pieces % best ? 0.99 : 1.04) * heightIn(best) ? each : best, pieces || 1)
    readonly property int rows: Math.ceil(pieces / columns)
    readonly property int pieceHeight: Math.max(1, heightIn(columns))
    readonly property int pieceWidth: pieceHeight * aspect

    function heightIn(across: int): real {
        return Math.min((room.width / across - gap) / aspect, tableHeight / Math.ceil(pieces / across) - gap, Metrics.px(210));
    }

    function pieceMiddle(piece: int): point {
        const row = Math.floor(piece / columns), inRow = Math.min(columns, pieces - row * columns);
        const across = Math.min(room.width / columns, pieceWidth + 4 * gap), down = Math.min(tableHeight / rows, pieceHeight + 3 * gap);
        return Qt.point(room.width / 2 + (piece % columns - (inRow - 1) / 2) * across, tableHeight / 2 + (row - (rows - 1) / 2) * down);
    }

    function boxLeft(box: int): int {
        return (room.width - boxWidth) / 2 + (box - (boxes - 1) / 2) * boxPitch;
    }
}
