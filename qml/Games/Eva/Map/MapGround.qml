pragma ComponentBehavior: Bound

import QtQuick
import Games.Eva
import Ui

// A world's scene, which melts into the navy-to-purple ground above and below it.
Item {
    id: ground

    required property string world
    required property int won
    required property int levels
    // No narrower a crop than a phone's, which is as narrow as the scenes are drawn for.
    readonly property int sceneHeight: Math.min(height - Metrics.px(40), width * 16 / 9)
    readonly property int sceneTop: (height - sceneHeight) / 2
    readonly property int mist: sceneHeight * 0.13

    Scene {
        height: ground.sceneHeight
        levels: ground.levels
        width: ground.width
        won: ground.won
        world: ground.world
        y: ground.sceneTop
    }

    Band {
        from: MapColors.dusk
        height: ground.sceneTop
        to: MapColors.navy
    }

    Band {
        from: MapColors.navy
        height: ground.mist
        to: Qt.alpha(from, 0)
        y: ground.sceneTop
    }

    Band {
        from: Qt.alpha(to, 0)
        height: ground.mist
        to: MapColors.purple
        y: ground.sceneTop + ground.sceneHeight - height
    }

    Band {
        from: MapColors.purple
        height: ground.height - y
        to: MapColors.dusk
        y: ground.sceneTop + ground.sceneHeight
    }

    component Band: Rectangle {
        id: band

        required property color from
        required property color to

        width: ground.width

        gradient: Gradient {
            GradientStop {
                position: 0
                color: band.from
            }
            GradientStop {
                position: 1
                color: band.to
            }
        }
    }
}
