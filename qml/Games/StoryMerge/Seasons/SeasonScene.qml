import QtQuick
import Ui

// A season's land, tree and weather.
Item {
    id: scene

    required property string season
    property real bulk: Math.min(width * 0.4, height * 0.5)
    // How far down the far hills begin, as a share of the height. It is never lower than in the art.
    property real horizon: drawnHorizon
    readonly property real drawnHorizon: 0.56
    readonly property real ground: height * Math.min(horizon, drawnHorizon)

    Picture {
        anchors.bottom: parent.bottom
        anchors.horizontalCenter: parent.horizontalCenter
        height: (scene.height - scene.ground) / (1 - scene.drawnHorizon)
        // Wider than an upright window, or the hills would be spikes.
        width: Math.max(scene.width, height)
        source: `art/${scene.season}-land.svg`
    }

    Picture {
        height: width
        source: `art/${scene.season}-sky.svg`
        width: scene.bulk * 0.7
        x: scene.width - width * 1.03
        y: scene.height * 0.02
    }

    Picture {
        height: width
        source: `art/${scene.season}-tree.svg`
        width: scene.bulk
        y: scene.ground + width * 0.4 - height
    }

    Picture {
        height: width
        source: `art/${scene.season}-tree.svg`
        width: scene.bulk * 0.55
        x: scene.width - width * 1.05
        y: scene.ground + width * 0.65 - height
    }
}
