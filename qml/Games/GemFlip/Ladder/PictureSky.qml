pragma ComponentBehavior: Bound

import QtQuick
import Games.GemFlip
import Ratna.GemFlip
import Ui

// The pictures that have been won, shining on both sides of the page.
Item {
    id: sky

    required property list<Stop> pictures
    // The free width on each side.
    required property real margin
    readonly property int lanes: margin >= Metrics.px(150) ? 3 : 2
    readonly property int rows: Math.ceil(pictures.length / 2 / lanes)
    readonly property real laneWidth: margin / lanes
    readonly property real rowHeight: height / (rows + 0.5)

    Repeater {
        model: sky.laneWidth >= Metrics.px(32) ? sky.pictures.filter(picture => picture.passed) : []

        BoardArt {
            required property Stop modelData
            readonly property int place: Math.floor((modelData.number - 1) / 2)
            readonly property int lane: place % sky.lanes
            readonly property real fromEdge: (lane + 0.5) * sky.laneWidth

            colours: modelData.colours
            opacity: 0.8
            rotation: modelData.number * 7 % 21 - 10
            smooth: true
            width: Math.round(0.7 * Math.min(sky.laneWidth, sky.rowHeight))
            x: (modelData.number % 2 ? fromEdge : sky.width - fromEdge) - width / 2
            y: sky.height - (Math.floor(place / sky.lanes) + 0.5 + lane % 2 / 2) * sky.rowHeight - height / 2

            Glow {
                anchors.centerIn: parent
                color: "#406a8cff"
                width: parent.width * 2
                z: -1
            }
        }
    }
}
