pragma ComponentBehavior: Bound

import QtQuick
import Ui

// EVA's head, in a pin that points at the level where she stands.
Item {
    id: traveler

    required property point place
    // Which side of the level she is on: -1 for the left, 1 for the right.
    required property int side

    height: width
    width: Metrics.px(Metrics.narrow ? 52 : 68)
    x: Math.round(place.x + side * (width / 2 + Metrics.px(Metrics.narrow ? 20 : 26) + Metrics.font(6)) - width / 2)
    y: Math.round(place.y - width * 0.85)

    Drawing {
        anchors.fill: parent
        canvas: Qt.size(64, 64)
        elements: `<path d="M32 2a30 30 0 1 1 0 60H6q-4 0-4-4V32A30 30 0 0 1 32 2z" fill="#4a22a8" stroke="#fff0b8" stroke-width="3.5"/>`
        mirror: traveler.side < 0
    }

    // The head. The figure is 400 by 560, with its head in the 280 square at (60, 0).
    Item {
        id: head

        anchors.centerIn: parent
        clip: true
        height: width
        width: parent.width * 0.8

        Repeater {
            model: ["body", "face-glad"]

            Picture {
                required property string modelData

                height: head.width * 2
                source: Qt.resolvedUrl(`../art/eva/${modelData}.svg`)
                width: head.width * 400 / 280
                x: -head.width * 60 / 280
            }
        }
    }
}
