import QtQuick
import Ui

// A word of praise over the board.
Label {
    id: callout

    function shout(words: string, tint: color): void {
        text = words;
        color = tint;
        show.restart();
    }

    Accessible.role: Accessible.AlertMessage
    leftPadding: Metrics.px(20)
    rightPadding: leftPadding
    size: 32
    visible: show.running
    weight: Font.ExtraBold

    background: Rectangle {
        border.color: callout.color
        border.width: Metrics.px(2)
        color: "#e01a0b45"
        radius: height / 2
    }

    SequentialAnimation {
        id: show

        NumberAnimation {
            duration: Motion.ms(220)
            easing.overshoot: 2.6
            easing.type: Easing.OutBack
            from: 0.5
            property: "scale"
            target: callout
            to: 1
        }
        PauseAnimation {
            duration: 650
        }
        NumberAnimation {
            duration: Motion.ms(120)
            property: "scale"
            target: callout
            to: 0
        }
    }
}
