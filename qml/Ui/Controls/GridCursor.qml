import QtQuick

// The keyboard's place on a board. The board is one Tab stop: the cell at `cell` takes the focus.
FocusScope {
    required property int columns
    required property int rows
    property int cell: 0

    signal activated(cell: int)
    // An arrow key moved the cursor.
    signal stepped

    function step(across: int, down: int): void {
        const column = Math.max(0, Math.min(cell % columns + across, columns - 1));
        const row = Math.max(0, Math.min(Math.floor(cell / columns) + down, rows - 1));
        if (cell !== row * columns + column) {
            cell = row * columns + column;
            stepped();
        }
    }

    Keys.onDownPressed: step(0, 1)
    Keys.onLeftPressed: step(-1, 0)
    Keys.onPressed: event => {
        event.accepted = [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
        if (event.accepted)
            activated(cell);
    }
    Keys.onRightPressed: step(1, 0)
    Keys.onUpPressed: step(0, -1)
}
