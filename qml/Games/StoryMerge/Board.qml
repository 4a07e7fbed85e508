pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Ratna.StoryMerge
import Ui

// Turns taps, drags and keys into moves. It never waits: new input ends any animation early.
GridCursor {
    id: board

    required property list<int> levels
    required property list<Token> tokens
    // The cells whose tiles can't be picked or carried.
    property list<int> rooted
    property int selected: -1
    property int dropTarget: -1
    property list<int> hinted: []
    readonly property real inset: Math.round(width * 0.02)
    readonly property real pitchX: (width - 2 * inset) / columns
    readonly property real pitchY: (height - 2 * inset) / rows

    signal hurried
    signal moveChosen(source: int, target: int)

    function tileAt(index: int): Tile {
        return tiles.itemAt(index) as Tile;
    }

    function cellAt(spot: point): int {
        const column = Math.floor((spot.x - inset) / pitchX), row = Math.floor((spot.y - inset) / pitchY);
        return column < 0 || column >= columns || row < 0 || row >= rows ? -1 : row * columns + column;
    }

    // Where a drag from this cell leads. One that overshoots in a straight line means the neighbour.
    function aimOf(source: int, spot: point): int {
        const middle = Qt.point(inset + (source % columns + 0.5) * pitchX, inset + (Math.floor(source / columns) + 0.5) * pitchY);
        const across = (spot.x - middle.x) / pitchX, down = (spot.y - middle.y) / pitchY;
        const along = Math.max(Math.abs(across), Math.abs(down)), aside = Math.min(Math.abs(across), Math.abs(down));
        if (along <= 1 || aside > Math.max(0.5, 0.35 * along))
            return cellAt(spot);
        return cellAt(Qt.point(middle.x + Math.trunc(across / along) * pitchX, middle.y + Math.trunc(down / along) * pitchY));
    }

    function act(source: int, target: int): void {
        selected = -1;
        if (source === target)
            return;
        hinted = [];
        hurried();
        moveChosen(source, target);
    }

    function choose(chosen: int): void {
        if (selected >= 0) {
            act(selected, chosen);
        } else if (rooted.includes(chosen)) {
            Audio.sound.play("miss");
        } else {
            selected = chosen;
            Audio.sound.play("pick");
        }
    }

    function showMerge(source: int, target: int, level: int): void {
        tileAt(source).merge(level, true);
        tileAt(target).merge(level, false);
    }

    function showSwap(source: int, target: int): void {
        tileAt(source).slideFrom(tileAt(target));
        tileAt(target).slideFrom(tileAt(source));
    }

    function renew(): void {
        selected = -1;
        hinted = [];
        hurried();
        Audio.sound.play("chapter");
        for (let index = 0; index < tiles.count; index++)
            tileAt(index).pop();
    }

    Keys.onEscapePressed: event => {
        event.accepted = selected >= 0;
        selected = -1;
    }
    onActivated: cell => choose(cell)
    onStepped: if (selected >= 0)
        choose(cell)

    StaticLayer {
        Rectangle {
            anchors.fill: parent
            color: "#99ffffff"
            radius: board.width * 0.07

            Shadow {
                opacity: 0.07
            }

            TranslucentBorder {
                border.width: Metrics.px(2)
            }
        }
    }

    Repeater {
        id: tiles

        model: board.columns * board.rows

        Tile {
            id: tile

            activeFocusOnTab: focus || activeFocus
            column: index % board.columns
            focus: index === board.cell
            height: Math.floor(board.pitchY)
            hinted: board.hinted.includes(index)
            // The next garden may be smaller, and its tiles come a moment before this board goes.
            level: board.levels[index] ?? 0
            rooted: board.rooted.includes(index)
            row: Math.floor(index / board.columns)
            selected: index === board.selected
            targeted: index === board.dropTarget && !dragging
            tokens: board.tokens
            width: Math.floor(board.pitchX)
            x: Math.round(board.inset + column * board.pitchX)
            y: Math.round(board.inset + row * board.pitchY)

            onDraggingChanged: board.dropTarget = -1
            // A drag that ends on its own tile was a wobbly tap.
            onDropped: spot => board.cellAt(spot) === index ? board.choose(index) : board.act(index, board.aimOf(index, spot))
            onGrabbed: {
                board.cell = index;
                board.forceActiveFocus();
                board.hurried();
            }
            onMoved: spot => board.dropTarget = rooted ? -1 : board.aimOf(index, spot)
            onTapped: board.choose(index)

            Connections {
                function onHurried(): void {
                    tile.hurry();
                }

                target: board
            }
        }
    }
}
