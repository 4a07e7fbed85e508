pragma ComponentBehavior: Bound

import QtQuick
import Games.Eva
import Ratna.Eva

// One blast: a beam along a row or column, a wave over an area, or rays to every crystal of a kind.
Item {
    id: sweep

    required property Blast blast
    required property BoardProjection projection
    required property real progress
    readonly property point origin: projection.centre(blast.origin)
    readonly property real span: projection.span(Math.floor(blast.origin / CrystalCatalog.size))
    readonly property real spread: Math.min(1, progress * 3.2)
    readonly property bool line: blast.shape === Special.ROW || blast.shape === Special.COLUMN
    readonly property list<int> targets: line ? [blast.cells[0], blast.cells[blast.cells.length - 1]] : blast.shape === Special.RAINBOW ? blast.cells : []

    opacity: Math.min(1, 1.8 * (1 - progress))

    Repeater {
        model: sweep.targets

        Image {
            required property int modelData
            readonly property point target: sweep.projection.centre(modelData)

            height: sweep.span * (sweep.line ? 1.1 : 0.3) * (1 - sweep.progress / 2)
            rotation: Math.atan2(target.y - sweep.origin.y, target.x - sweep.origin.x) * 180 / Math.PI
            source: "../art/beam.svg"
            transformOrigin: Item.Left
            width: (Math.hypot(target.x - sweep.origin.x, target.y - sweep.origin.y) + sweep.span * (sweep.line ? 1.2 : 0.4)) * sweep.spread
            x: sweep.origin.x
            y: sweep.origin.y - height / 2
        }
    }

    Image {
        readonly property real cellsAcross: sweep.blast.shape === Special.NOVA ? Math.max(3, Math.sqrt(sweep.blast.cells.length)) + 1.2 : 1.9

        height: width
        source: "../art/shockwave.svg"
        width: sweep.span * cellsAcross * Math.sqrt(sweep.spread)
        x: sweep.origin.x - width / 2
        y: sweep.origin.y - height / 2
    }
}
