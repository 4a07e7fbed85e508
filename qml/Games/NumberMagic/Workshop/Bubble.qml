import QtQuick
import QtQuick.Layouts
import Ui

// What the magician says. It keeps room for the longest line, so that the stage holds still.
Rectangle {
    id: bubble

    required property string heading
    required property string words
    // The speaker is under it then, and otherwise to its left.
    required property bool overhead
    required property bool roomy

    color: "#fff4fc"
    implicitHeight: Math.max(Metrics.font(roomy ? 124 : overhead ? 64 : 92), column.implicitHeight + Metrics.px(8))
    radius: Metrics.px(18)

    Rectangle {
        antialiasing: true
        color: bubble.color
        height: width
        rotation: 45
        width: Metrics.px(bubble.roomy ? 18 : 10)
        x: (bubble.overhead ? bubble.width * 0.3 : 0) - width / 2
        y: (bubble.overhead ? bubble.height : bubble.height / 2) - height / 2
    }

    ColumnLayout {
        id: column

        anchors.centerIn: parent
        spacing: 0
        width: bubble.width - Metrics.px(18)

        Paragraph {
            color: "#8a2a7c"
            size: bubble.roomy ? 14 : 12
            text: bubble.heading
            weight: Font.Bold
        }

        Paragraph {
            color: "#38105e"
            lineHeight: 0.88
            size: bubble.roomy ? 23 : 17
            text: bubble.words
            weight: Font.Bold
        }
    }
}
