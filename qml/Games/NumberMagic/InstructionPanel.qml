import QtQuick
import Ui

// The card's dark panel, into which each step's words fade.
Item {
    id: panel

    required property string words
    required property real leastHeight

    function fadeIn(): void {
        arrival.restart();
    }

    implicitHeight: Math.max(message.implicitHeight + Metrics.px(16), leastHeight)

    StaticLayer {
        Rectangle {
            anchors.fill: parent
            color: "#730a0628"
            radius: Metrics.px(22)

            TranslucentBorder {
                border.color: "#1fffffff"
            }
        }
    }

    EmojiLabel {
        id: message

        anchors.centerIn: parent
        horizontalAlignment: Text.AlignHCenter
        size: Metrics.narrow ? 23 : 26
        words: panel.words
        weight: Font.Bold
        width: panel.width - Metrics.px(32)

        NumberAnimation on opacity {
            id: arrival

            duration: Motion.ms(260)
            from: 0.1
            running: false
            to: 1
        }
    }
}
