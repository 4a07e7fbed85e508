import QtQuick
import Ui

// She jumps for joy at a good move.
Illustration {
    id: mira

    // "calm", "glad" or "wondering".
    property string mood: "calm"
    property real lift: 0

    function cheer(): void {
        gladness.restart();
        hop.restart();
    }

    Accessible.name: qsTr("Mira")
    height: width * 1.5

    SequentialAnimation on lift {
        id: hop

        running: false

        NumberAnimation {
            duration: Motion.ms(140)
            easing.type: Easing.OutQuad
            to: 1
        }
        NumberAnimation {
            duration: Motion.ms(260)
            easing.type: Easing.OutBounce
            to: 0
        }
    }

    Timer {
        id: gladness

        interval: 900
    }

    Picture {
        height: mira.height
        source: `art/mira-${gladness.running ? "glad" : mira.mood}.svg`
        width: mira.width
        y: -mira.lift * mira.height * 0.08
    }
}
