pragma ComponentBehavior: Bound

import QtQuick
import Ui

// A garland of flags, marigolds and lamps, in as many swags as the width takes.
Row {
    id: bunting

    readonly property int swags: Math.max(1, Math.round(width / Metrics.px(300)))

    Repeater {
        model: bunting.swags

        Picture {
            height: Math.round(width * 80 / 360)
            source: "art/bunting.svg"
            width: Math.ceil(bunting.width / bunting.swags)
        }
    }
}
