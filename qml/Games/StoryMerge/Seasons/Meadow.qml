pragma ComponentBehavior: Bound

import QtQuick
import Ratna.StoryMerge
import Ui

// Mira's own garden from afar, with each gift where the child put it.
Item {
    id: meadow

    required property YardModel yard

    Repeater {
        model: meadow.yard.placed

        Picture {
            required property Gift modelData
            readonly property int row: Math.floor(modelData.spot / meadow.yard.columns)
            readonly property real nearness: row / (meadow.yard.rows - 1)

            height: width
            source: EmojiPictures.source(modelData.icon)
            width: Math.min(Metrics.px(44), meadow.width / 8) * (0.7 + 0.3 * nearness)
            x: (meadow.width - width) * (modelData.spot % meadow.yard.columns + row % 2 / 2) / (meadow.yard.columns - 0.5)
            y: (meadow.height - height) * nearness
            z: row
        }
    }
}
