import QtQuick
import GameKit
import Ui

// Mitthu waves from a sleeping moon, which says "goodbye" to a child who can't read.
Item {
    id: scene

    implicitHeight: implicitWidth

    Picture {
        anchors.fill: parent
        source: "art/moon.svg"
    }

    Mitthu {
        id: mitthu

        pointAngle: -45
        pointing: true
        talking: Speech.words !== ""
        width: scene.width * 0.54
        x: scene.width * 0.38
        y: scene.height * 0.235
    }

    Timer {
        interval: 380
        repeat: true
        running: Motion.lively

        onTriggered: mitthu.pointAngle = mitthu.pointAngle < -30 ? -15 : -45
    }
}
