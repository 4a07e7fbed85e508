import QtQuick
import Ui

// A card in the page's colours.
Rectangle {
    radius: Metrics.px(22)

    gradient: Gradient {
        GradientStop {
            position: 0
            color: Theme.skin.surface
        }
        GradientStop {
            position: 1
            color: Theme.skin.surfaceEnd
        }
    }

    Shadow {}

    TranslucentBorder {
        border.width: Metrics.px(Theme.skin.edgeWidth)
    }
}
