import QtQuick
import GameKit
import Ratna.Eva
import Ui

// The stars that are still possible. The bar drains until the highest of them goes out.
Column {
    id: meter

    required property EvaModel game

    Accessible.name: qsTr("Stars still possible: %1").arg(game.stars)
    Accessible.role: Accessible.Indicator
    spacing: Metrics.px(3)

    Stars {
        id: stars

        Accessible.ignored: true
        earned: meter.game.stars
        size: Metrics.px(17)
    }

    ProgressMeter {
        fraction: meter.game.starLife
        from: "#ffb347"
        implicitHeight: Metrics.px(5)
        to: Theme.gold
        width: stars.width
    }
}
