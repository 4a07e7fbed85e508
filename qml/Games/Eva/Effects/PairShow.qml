pragma ComponentBehavior: Bound

import QtQuick
import Ui

// What a pair of specials adds to its blasts, from the point where they join.
Item {
    id: show

    required property int pair
    required property real span
    required property real progress
    readonly property var look: PairCatalog.pairs[pair]

    Repeater {
        model: show.look.waves

        Drawing {
            required property int index
            required property string modelData
            // Each sets out a little after the last.
            readonly property real gone: Math.max(0, Math.min(1, (show.progress - index * 0.06) / 0.65))

            anchors.centerIn: parent
            canvas: Qt.size(100, 100)
            elements: `<circle cx="50" cy="50" r="46" fill="none" stroke="${modelData}" stroke-width="6"/>`
            height: 256
            opacity: Math.min(1, 3 * (1 - gone))
            scale: show.span * show.look.reach * 1.3 * Math.sqrt(gone) / width
            width: 256
        }
    }

    Star {
        anchors.centerIn: parent
        opacity: Math.min(1, 2.5 * (1 - show.progress))
        points: show.look.points
        rotation: 360 * show.look.turns * show.progress
        scale: show.span * show.look.reach * (1 - Math.pow(1 - show.progress, 4)) / width
        tint: show.look.tint
        waist: points < 6 ? 0.2 : 0.38
    }
}
