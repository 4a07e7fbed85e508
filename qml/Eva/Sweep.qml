pragma ComponentBehavior: Bound

import QtQuick

// One blast: a beam along a row or column, a wave over an area, or rays to every crystal of a kind.
Item {
    id: sweep

    required property var blast
    required property Lens lens
    required property real progress
    readonly property point origin: lens.centre(blast.origin)
    readonly property real span: lens.span(Math.floor(blast.origin / Lore.size))
    readonly property real spread: Math.min(1, progress * 3.2)
    readonly property bool line: blast.shape === Lore.Row || blast.shape === Lore.Column
    readonly property var targets: line ? [blast.cells[0], blast.cells[blast.cells.length - 1]] : blast.shape === Lore.Rainbow ? blast.cells : []

    opacity: Math.min(1, 1.8 * (1 - progress))

    Repeater {
        model: sweep.targets

        Image {
            required property int modelData
            readonly property point target: sweep.lens.centre(modelData)

            height: sweep.span * (sweep.line ? 1.1 : 0.3) * (1 - sweep.progress / 2)
            rotation: Math.atan2(target.y - sweep.origin.y, target.x - sweep.origin.x) * 180 / Math.PI
            source: "art/beam.svg"
            transformOrigin: Item.Left
            width: (Math.hypot(target.x - sweep.origin.x, target.y - sweep.origin.y) + sweep.span * (sweep.line ? 1.2 : 0.4)) * sweep.spread
            x: sweep.origin.x
            y: sweep.origin.y - height / 2
        }
    }

    Image {
        readonly property real cellsAcross: sweep.blast.shape === Lore.Nova ? Math.max(3, Math.sqrt(sweep.blast.cells.length)) + 1.2 : 1.9

        height: width
        source: "art/shockwave.svg"
        width: sweep.span * cellsAcross * Math.sqrt(sweep.spread)
        x: sweep.origin.x - width / 2
        y: sweep.origin.y - height / 2
    }
}
