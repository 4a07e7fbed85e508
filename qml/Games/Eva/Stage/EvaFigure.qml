pragma ComponentBehavior: Bound

import QtQuick
import Ui

// EVA herself, or only her head. Give her a height.
Illustration {
    id: eva

    // One of the faces in art/eva/.
    property string mood: "calm"
    property bool portrait: false
    readonly property string arms: portrait ? "" : mood === "cheering" || mood === "amazed" ? "up" : mood === "worried" || mood === "sad" ? "clasped" : "rest"
    // Her pictures are 400 by 560, and her head is the square of 280 at the top.
    readonly property real unit: height / (portrait ? 280 : 560)
    property real hop: 0

    Accessible.name: qsTr("EVA")
    clip: portrait
    implicitWidth: (portrait ? 280 : 400) * unit

    onMoodChanged: if (!Motion.reduced && (mood === "glad" || mood === "amazed" || mood === "cheering"))
        hopping.restart()

    NumberAnimation on hop {
        id: hopping

        duration: 380
        from: 0
        running: false
        to: Math.PI
    }

    Item {
        anchors.horizontalCenter: parent.horizontalCenter
        height: Math.round(560 * eva.unit)
        width: Math.round(400 * eva.unit)
        y: eva.portrait ? 0 : -Math.round(24 * eva.unit * Math.sin(eva.hop))

        Layer {
            part: "body"
        }
        Layer {
            part: `face-${eva.mood}`
        }
        Layer {
            part: eva.arms && `arms-${eva.arms}`
        }
    }

    component Layer: Picture {
        required property string part

        anchors.fill: parent
        source: part && `../art/eva/${part}.svg`
    }
}
