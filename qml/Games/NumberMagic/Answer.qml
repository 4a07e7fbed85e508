pragma ComponentBehavior: Bound
import QtQuick
import Ui

// Blank until the reveal.
Item {
    id: answer

    required property bool shown
    required property int value
    required property bool conjuring

    onShownChanged: if (shown) {
        entrance.restart();
        confetti.burst();
    }

    Loader {
        active: answer.conjuring
        anchors.centerIn: parent

        sourceComponent: Magician {
            casting: true
            height: answer.height * 1.2
        }
    }

    EmojiLabel {
        anchors.centerIn: parent
        color: "#fff6cf"
        size: Metrics.crowded ? 34 : 68
        words: `✨ ${answer.value} ✨`
        visible: answer.shown
        weight: Font.ExtraBold

        Glow {
            anchors.centerIn: parent
            color: "#d9ff62cf"
            width: parent.height * 2
            z: -1
        }

        NumberAnimation on scale {
            id: entrance

            duration: Motion.ms(700)
            easing.overshoot: 2.4
            easing.type: Easing.OutBack
            from: 0
            running: false
            to: 1
        }
    }

    Confetti {
        id: confetti

        anchors.centerIn: parent
    }
}
