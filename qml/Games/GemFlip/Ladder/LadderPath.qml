pragma ComponentBehavior: Bound

import QtQuick
import Games.GemFlip
import Ratna.GemFlip
import Ui

// Stops on a ladder that winds upward from the bottom left, as a board of snakes and ladders does.
GridCursor {
    id: path

    required property list<Stop> stops
    // The number of the stop to play next.
    required property int next
    required property real rowHeight
    readonly property real pitch: width / columns
    readonly property int side: Math.min(pitch * 0.7, rowHeight * 0.74)
    readonly property int nextCell: cellOf(next - 1)
    readonly property Item nextButton: repeater.count >= next ? repeater.itemAt(next - 1) : null

    signal chosen(number: int)

    function cellOf(index: int): int {
        const row = Math.floor(index / columns), along = index % columns;
        return (rows - 1 - row) * columns + (row % 2 ? columns - 1 - along : along);
    }

    function centreOf(index: int): point {
        return Qt.point((cellOf(index) % columns + 0.5) * pitch, (Math.floor(cellOf(index) / columns) + 0.5) * rowHeight);
    }

    // The piece of ladder that leads up to a stop.
    function flight(index: int): string {
        const from = centreOf(index - 1), to = centreOf(index), half = side * 0.17;
        const length = Math.hypot(to.x - from.x, to.y - from.y), angle = Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI;
        const steps = [-2, -1, 0, 1, 2].map(step => `M${length / 2 + step * side * 0.19} ${-half}V${half}`).join("");
        return `<path transform="translate(${from.x} ${from.y}) rotate(${angle})" d="M0 ${-half}H${length}M0 ${half}H${length}${steps}" fill="none" stroke="${stops[index].open ? "#ffcb5c" : "#3d478f"}" stroke-width="${side * 0.05}"/>`;
    }

    // In place of the grid's own: up and down go to the nearest open stop, in any column.
    function step(across: int, down: int): void {
        const rowOf = place => Math.floor(place / columns);
        const ahead = place => down ? (rowOf(place) - rowOf(cell)) * down > 0 : rowOf(place) === rowOf(cell) && (place - cell) * across > 0;
        const distance = place => Math.abs(rowOf(place) - rowOf(cell)) * columns + Math.abs(place % columns - cell % columns);
        const open = stops.filter(stop => stop.open).map(stop => cellOf(stop.number - 1));
        cell = open.filter(ahead).sort((one, other) => distance(one) - distance(other))[0] ?? cell;
    }

    cell: nextCell
    height: rows * rowHeight
    rows: Math.ceil(stops.length / columns)

    onNextCellChanged: cell = nextCell

    Drawing {
        anchors.fill: parent
        canvas: Qt.size(width, height)
        elements: path.stops.map((_, index) => index ? path.flight(index) : "").join("")
    }

    Repeater {
        id: repeater

        model: path.stops

        LadderStop {
            required property int index
            required property Stop modelData

            focus: path.cell === path.cellOf(index)
            focusPolicy: focus || activeFocus ? Qt.TabFocus : Qt.NoFocus
            next: stop.number === path.next
            stop: modelData
            width: path.side
            x: Math.round(path.centreOf(index).x - width / 2)
            y: Math.round(path.centreOf(index).y - height / 2)

            onClicked: path.chosen(stop.number)
        }
    }
}
