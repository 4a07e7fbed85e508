pragma ComponentBehavior: Bound

import QtQuick
import Ui

// The page, and the garden round the board, which gains colour and life with each chapter.
CachedBackground {
    id: garden

    required property int scenery
    required property rect plot
    // The room on each side of the board, and the size of the large pictures there.
    readonly property real side: Math.max(plot.x, width - plot.right)
    readonly property int bulk: Math.max(Metrics.px(120), Math.min(side * 0.8, height * 0.56))
    readonly property real ground: height * 0.86

    Image {
        anchors.fill: parent
        source: "art/page.svg"
    }

    Scenery {
        from: 4
        source: "art/rainbow.svg"
        height: width / 2
        width: Math.max(garden.width * 0.9, garden.plot.width * 1.6)
        x: (garden.width - width) / 2
        y: garden.ground - height
    }
    Scenery {
        from: 1
        source: "art/hills-faded.svg"
        height: garden.height * 0.28
        width: garden.width
        y: garden.height - height
    }
    Scenery {
        from: 2
        source: "art/hills.svg"
        height: garden.height * 0.28
        strength: 0.25 * garden.scenery
        width: garden.width
        y: garden.height - height
    }
    Scenery {
        from: 3
        source: "art/oak.svg"
        height: width
        width: garden.bulk * 1.1
        x: garden.plot.x * 0.4 - width / 2
        y: garden.ground - height
    }
    Scenery {
        from: 1
        source: "art/gate.svg"
        height: width
        strength: 0.4 + 0.15 * garden.scenery
        width: garden.bulk * 0.5
        x: garden.plot.x * (garden.side > garden.bulk ? 0.78 : 0.62) - width / 2
        y: garden.height * 0.93 - height
    }
    Scenery {
        from: 4
        source: "art/house.svg"
        height: width
        width: garden.bulk * 0.85
        x: (garden.plot.right + garden.width - width) / 2
        y: garden.ground - height
    }

    // Up both sides of the board, where even a phone has room.
    Repeater {
        model: 16

        Sprout {
            from: 1 + Math.floor(index / 4)
            size: Metrics.px(22)
            text: ["🌿", "🌼", "🌸", "🦋"][Math.floor(index / 4)]
            x: (index % 2 ? garden.plot.right + Metrics.px(13) : garden.plot.x - Metrics.px(13)) - width / 2
            y: garden.plot.bottom - garden.plot.height * (0.06 + ((Math.floor(index / 2) * 3) % 8 + index % 2 / 2) / 8.6) - height / 2
        }
    }

    // Over the meadow.
    Repeater {
        model: 36

        Sprout {
            from: 1 + Math.min(3, Math.floor((index + 6) / 10))
            size: Metrics.px(18 + index % 3 * 6)
            text: index < 4 ? "🌱" : ["🌼", "🌷", "🌸", "🌻"][index % (from + 1) % 4]
            x: garden.width * ((index * 0.618 + 0.07) % 1) - width / 2
            y: garden.height * (0.87 + 0.1 * (index * 0.414 % 1)) - height / 2
        }
    }

    component Scenery: Picture {
        // The scenery from which it shows.
        required property int from
        property real strength: 1

        opacity: garden.scenery >= from ? strength : 0
        visible: opacity > 0

        Behavior on opacity {
            NumberAnimation {
                duration: Motion.ms(900)
            }
        }
    }

    component Sprout: Emoji {
        required property int index
        required property int from

        scale: garden.scenery >= from ? 1 : 0
        visible: scale > 0

        Behavior on scale {
            NumberAnimation {
                duration: Motion.ms(700)
                easing.type: Easing.OutBack
            }
        }
    }
}
