pragma ComponentBehavior: Bound

import QtQuick
import Ui

// Taps at `start`, or drags from there to `end`, over and over. It takes no input.
Item {
    id: hand

    required property point start
    required property point end
    property bool fromAbove: false
    readonly property real length: Math.hypot(end.x - start.x, end.y - start.y)
    readonly property bool drags: length > 1
    readonly property bool moving: visible && Motion.lively
    // From 0 to 1 in each round. Held still, it is pressing at the start.
    readonly property real now: moving ? round.phase : 0.3
    readonly property bool down: now > 0.22 && now < (drags ? 0.85 : 0.5)
    readonly property real lift: Math.max(0, 1 - now / 0.22) + (drags ? 0 : Math.max(0, now - 0.5) * 2)
    readonly property real way: drags ? (1 - Math.cos(Math.PI * Math.max(0, Math.min(1, (now - 0.32) / 0.46)))) / 2 : 0
    readonly property point tip: Qt.point(start.x + way * (end.x - start.x), start.y + way * (end.y - start.y))

    objectName: "hand"

    Loop {
        id: round

        duration: hand.drags ? 2100 : 1400
        running: hand.moving
    }

    Repeater {
        id: trail

        model: hand.drags ? Math.max(2, Math.round(hand.length / Metrics.px(18))) : 0

        Ring {
            required property int index
            readonly property real share: (index + 1) / trail.count

            border.width: Metrics.px(2)
            centre: Qt.point(hand.start.x + share * (hand.end.x - hand.start.x), hand.start.y + share * (hand.end.y - hand.start.y))
            color: Theme.gold
            width: Metrics.px(share === 1 ? 20 : 10)
        }
    }

    Ring {
        border.color: Theme.gold
        border.width: Metrics.px(4)
        centre: hand.start
        color: "transparent"
        opacity: Math.max(0, 1.9 - 2 * hand.now)
        scale: 0.3 + 1.6 * hand.now
        visible: hand.now > 0.22
        width: Metrics.px(52)
    }

    Item {
        id: glove

        // It reaches in from wherever there is room.
        readonly property int across: Math.max(hand.start.x, hand.end.x) + width > hand.width ? -1 : 1
        readonly property int downward: hand.fromAbove || Math.max(hand.start.y, hand.end.y) + height * 0.7 > hand.height ? -1 : 1

        height: width
        opacity: hand.drags && !Motion.frugal ? Math.min(1, 12 * hand.now, 12 * (1 - hand.now)) : 1
        width: Metrics.px(Metrics.narrow ? 64 : 76)
        x: hand.tip.x + across * hand.lift * Metrics.px(10)
        y: hand.tip.y + downward * hand.lift * Metrics.px(16)

        // The drawings have the fingertip at (22, 6) of 100.
        transform: [
            Translate {
                x: -0.22 * glove.width
                y: -0.06 * glove.height
            },
            Scale {
                xScale: glove.across
                yScale: glove.downward
            }
        ]

        Picture {
            anchors.fill: parent
            source: Qt.resolvedUrl("hand.svg")
            visible: !hand.down
        }

        Picture {
            anchors.fill: parent
            source: Qt.resolvedUrl("hand-pressed.svg")
            visible: hand.down
        }
    }

    component Ring: Rectangle {
        required property point centre

        border.color: "#4a2500"
        height: width
        radius: width / 2
        x: centre.x - width / 2
        y: centre.y - height / 2
    }
}
