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

    Picture {
        anchors.fill: parent
        source: `art/face-${magician.casting ? "casting" : magician.glad ? "glad" : "calm"}.svg`
        visible: !magician.understudy
    }

    Emoji {
        size: magician.width * 0.39
        text: magician.understudy
        x: magician.width * 0.45 - width / 2
        y: magician.height * 0.435 - height / 2
    }

    Picture {
        anchors.fill: parent
        smooth: true
        source: "art/wand-arm.svg"

        transform: Rotation {
            origin.x: magician.width * 0.57
            origin.y: magician.height * 0.58

            SequentialAnimation on angle {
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
    }
}
