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
    required property int sceneHeight
    required property int sceneTop
    readonly property int mist: sceneHeight * 0.1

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

    // The scene's stars go on into the sky above it.
    Repeater {
        model: Math.round(ground.sceneTop * ground.width / Metrics.px(70) ** 2)

        Rectangle {
            required property int index

            color: "#66dcd6ff"
            height: width
            radius: width / 2
            width: Metrics.px(2 + index % 2)
            x: Math.round(ground.width * (index * 0.755 % 1))
            y: Math.round(ground.sceneTop * (index * index * 0.57 % 1))
        }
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
