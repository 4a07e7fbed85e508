import QtQuick

// A passing message at the foot of a page. It never takes a press.
Rectangle {
    id: toast

    function show(message: string): void {
        label.text = message;
        timer.restart();
        Accessible.announce(message);
    }

    anchors.bottom: parent.bottom
    anchors.bottomMargin: Metrics.px(18)
    anchors.horizontalCenter: parent.horizontalCenter
    color: "#f5120c2e"
    height: label.height + Metrics.px(20)
    opacity: timer.running ? 1 : 0
    radius: Metrics.px(18)
    visible: opacity > 0
    width: label.width + Metrics.px(36)
    z: 50

    Behavior on opacity {
        NumberAnimation {
            duration: Motion.ms(160)
        }
    }

    Shadow {
        blur: Metrics.px(14)
    }

    Rim {
        border.color: "#66ffffff"
    }

    Label {
        id: label

        Accessible.role: Accessible.AlertMessage
        anchors.centerIn: parent
        color: "white"
        horizontalAlignment: Text.AlignHCenter
        weight: Font.Bold
        width: Math.min(implicitWidth, toast.parent.width - Metrics.px(64), Metrics.px(440))
    }

    Timer {
        id: timer

        interval: 2000 + 45 * label.text.length
    }
}
