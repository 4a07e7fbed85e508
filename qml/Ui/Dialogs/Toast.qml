import QtQuick
import Ui

// A passing message at the foot of a page. Only its button, if any, takes a press.
Rectangle {
    id: toast

    // The label of a button on the message that takes something back, if it has one.
    property string action
    property real room: parent.width - Metrics.px(20)
    property alias size: label.size
    readonly property real buttonRoom: action ? button.width : 0

    signal actionChosen

    function hide(): void {
        timer.stop();
    }

    function show(message: string): void {
        offer(message, "");
    }

    // For a message that has a recorded line.
    function say(message: string): void {
        show(message);
        narration.say([message], false);
    }

    function offer(message: string, actionLabel: string): void {
        if (actionLabel)
            narration.say([message], false);
        action = actionLabel;
        label.words = message;
        timer.restart();
        Accessible.announce(message);
    }

    anchors.bottom: parent.bottom
    anchors.bottomMargin: Metrics.px(18)
    anchors.horizontalCenter: parent.horizontalCenter
    color: "#f5120c2e"
    height: Math.max(label.height + Metrics.px(20), action ? button.height + Metrics.px(8) : 0)
    opacity: timer.running ? 1 : 0
    radius: Metrics.px(18)
    visible: opacity > 0
    width: label.width + Metrics.px(36) + buttonRoom
    z: 50

    Behavior on opacity {
        NumberAnimation {
            duration: Motion.ms(160)
        }
    }

    Shadow {
        blur: Metrics.px(14)
    }

    TranslucentBorder {
        border.color: "#66ffffff"
    }

    EmojiLabel {
        id: label

        Accessible.role: Accessible.AlertMessage
        anchors.verticalCenter: parent.verticalCenter
        color: "white"
        horizontalAlignment: Text.AlignHCenter
        weight: Font.Bold
        width: Math.min(implicitWidth, toast.room - Metrics.px(36) - toast.buttonRoom, Metrics.font(440))
        x: Metrics.px(18)
    }

    Button {
        id: button

        anchors {
            margins: Metrics.px(4)
            right: parent.right
            verticalCenter: parent.verticalCenter
        }
        fill: "#f3e8ff"
        ink: "#3a1466"
        size: 15
        symbol: "undo"
        text: toast.action
        visible: toast.action !== ""

        onClicked: {
            toast.hide();
            toast.actionChosen();
        }

        // It may appear under the finger that has just brought it up.
        DoubleTapGuard {}
    }

    Narration {
        id: narration
    }

    Timer {
        id: timer

        interval: toast.action ? 8000 : 1200 + 50 * label.words.length
    }
}
