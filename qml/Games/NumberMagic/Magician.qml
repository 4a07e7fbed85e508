pragma ComponentBehavior: Bound

import QtQuick
import Ui

// He shuts his eyes and waves his wand while the answer is on its way.
Illustration {
    id: magician

    property bool casting: false
    property bool glad: false
    // An emoji that takes the place of his face, when the child is the magician.
    property string understudy

    width: height * 200 / 240

    Picture {
        anchors.fill: parent
        source: "art/magician.svg"
    }

    Part {
        area: Qt.rect(54, 74, 72, 62)
        source: `art/face-${magician.casting ? "casting" : magician.glad ? "glad" : "calm"}.svg`
        visible: !magician.understudy
    }

    Emoji {
        size: magician.width * 0.39
        text: magician.understudy
        x: magician.width * 0.45 - width / 2
        y: magician.height * 0.435 - height / 2
    }

    Part {
        area: Qt.rect(102, 42, 94, 116)
        source: "art/wand-arm.svg"

        SequentialAnimation on swing {
            alwaysRunToEnd: true
            loops: Animation.Infinite
            running: magician.casting && Motion.lively

            NumberAnimation {
                duration: Motion.ms(220)
                easing.type: Easing.InOutSine
                to: -18
            }
            NumberAnimation {
                duration: Motion.ms(220)
                easing.type: Easing.InOutSine
                to: 0
            }
        }
    }

    // Each picture is as large as he is. Clipping spares a computer with no GPU the empty rest.
    component Part: Item {
        id: part

        // In the pictures' own units.
        required property rect area
        property alias source: picture.source
        // In degrees, about his shoulder.
        property real swing: 0
        readonly property real unit: magician.width / 200

        clip: true
        height: area.height * unit
        width: area.width * unit
        x: area.x * unit
        y: area.y * unit

        Picture {
            id: picture

            height: magician.height
            width: magician.width
            x: -part.x
            y: -part.y

            transform: Rotation {
                angle: part.swing
                origin.x: magician.width * 0.57
                origin.y: magician.height * 0.58
            }
        }
    }
}
