pragma ComponentBehavior: Bound

import QtQuick
import Ratna.JewelSorter
import Ui

// A strand's lessons, on a road that winds from side to side. It is one Tab stop.
ScrollArea {
    id: road

    required property list<StepRow> steps
    required property string next
    readonly property int columns: Math.max(1, Math.floor((width - 2 * bend) / Metrics.font(width < Metrics.px(500) ? 96 : 130)))
    readonly property real bend: Metrics.px(16)
    readonly property real across: (width - 2 * bend) / columns
    readonly property real down: Metrics.px(80) + Metrics.font(44)
    property int cursor: 0

    signal chosen(lessonId: string)

    function corner(step: int): point {
        const row = Math.floor(step / columns), column = row % 2 ? columns - 1 - step % columns : step % columns;
        return Qt.point(bend + column * across, Metrics.px(16) + row * down);
    }

    function showNext(): void {
        cursor = Math.max(0, steps.findIndex(step => step.id === next));
        contentY = Math.max(0, Math.min(contentHeight - height, corner(cursor).y - (height - down) / 2));
    }

    function moveTo(step: int): void {
        cursor = Math.max(0, Math.min(steps.length - 1, step));
        stones.itemAt(cursor).forceActiveFocus();
    }

    contentHeight: corner(steps.length - 1).y + down

    onHeightChanged: scrolling.request()
    onNextChanged: scrolling.request()

    Later {
        id: scrolling

        onDue: road.showNext()
    }

    Repeater {
        model: Math.ceil(road.steps.length / road.columns)

        // One row of the road, and its bend down to the next, which keeps clear of the titles.
        Drawing {
            required property int index
            readonly property real level: Metrics.px(34)
            readonly property int first: index * road.columns
            readonly property int last: Math.min(road.steps.length, first + road.columns) - 1

            canvas: Qt.size(width || 1, height)
            elements: {
                const [from, to] = [first, last].map(step => road.corner(step).x + road.across / 2);
                const out = to + (index % 2 ? -1 : 1) * (road.across / 2 + road.bend / 2) * 4 / 3;
                const way = `M${from} ${level}H${to}` + (last + 1 < road.steps.length ? `C${out} ${level} ${out} ${level + road.down} ${to} ${level + road.down}` : "");
                return [["#e8c992", 15], ["#fff1d0", 10]].map(([shade, thick]) => `<path d="${way}" fill="none" stroke="${shade}" stroke-width="${Metrics.px(thick)}"/>`).join("");
            }
            height: road.down + 2 * level
            width: road.width
            y: road.corner(first).y
        }
    }

    Repeater {
        id: stones

        model: road.steps

        StepStone {
            required property int index
            required property StepRow modelData
            readonly property int rightwards: Math.floor(index / road.columns) % 2 ? -1 : 1
            // Along the road, to the stone that lies straight below.
            readonly property int below: 2 * (road.columns - index % road.columns) - 1

            focusPolicy: index === road.cursor || activeFocus ? Qt.TabFocus : Qt.NoFocus
            height: road.down - Metrics.px(6)
            next: modelData.id === road.next
            step: modelData
            width: road.across
            x: road.corner(index).x
            y: road.corner(index).y

            Keys.onDownPressed: road.moveTo(index + below)
            Keys.onLeftPressed: road.moveTo(index - rightwards)
            Keys.onRightPressed: road.moveTo(index + rightwards)
            Keys.onUpPressed: road.moveTo(index + below - 2 * road.columns)
            onClicked: road.chosen(modelData.id)
        }
    }
}
