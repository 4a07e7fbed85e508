pragma ComponentBehavior: Bound

import QtQuick
import Ui

// Still stars, evenly scattered by a low-discrepancy sequence.
Item {
    id: sky

    property int count: 70

    Repeater {
        model: sky.count

        Rectangle {
            required property int index

            color: "white"
            height: width
            opacity: 0.15 + (index * 5 % 9) / 16
            radius: width / 2
            width: Metrics.px(index % 7 ? 2 : 3)
            x: Math.round(sky.width * ((index * 0.754878 + Math.sin(index * index) * 0.04 + 1) % 1))
            y: Math.round(sky.height * ((index * 0.56984 + Math.cos(index * index) * 0.04 + 1) % 1))
        }
    }
}
