import QtQuick

// The keyboard's place on a board. The board is one Tab stop: the cell at `cell` takes the focus.
FocusScope {
    required property int columns
    required property int rows
    // The cells that are no part of the board. The cursor steps over them.
    property list<int> gaps
    property int cell: 0

    signal activated(cell: int)
    // An arrow key moved the cursor.
    signal stepped

    function step(across: int, down: int): void {
        let column = cell % columns + across, row = Math.floor(cell / columns) + down;
        for (; column >= 0 && column < columns && row >= 0 && row < rows; column += across, row += down) {
            if (!gaps.includes(row * columns + column)) {
                cell = row * columns + column;
                stepped();
                return;
            }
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
    onGapsChanged: {
        while (gaps.includes(cell))
            cell = (cell + 1) % (columns * rows);
    }
}
