pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ui

// The top of the card.
ColumnLayout {
    id: masthead

    required property bool compact

    Row {
        Layout.alignment: Qt.AlignHCenter

        Repeater {
            model: ["🪄", "🔢"]

            Emoji {
                required property string modelData

                size: Metrics.px(masthead.compact ? 44 : 58)
                text: modelData
            }
        }
    }

    GradientText {
        Layout.fillWidth: true
        from: "#ffffff"
        size: masthead.compact ? 38 : 46
        text: "Number Magic"
        to: "#9fdcff"
        via: "#ffa8e4"
    }
}
