pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ui

// The fair's name.
ColumnLayout {
    id: sign

    property bool greets: true
    // Smaller and with no greeting, to make room for the child's fair.
    property bool modest: false
    readonly property real size: modest ? (Metrics.low ? 32 : 42) : Metrics.narrow ? 42 : Metrics.low || Metrics.windowWidth < Metrics.px(900) ? 52 : 68
    readonly property real wordsWidth: words.width

    spacing: 0

    RowLayout {
        id: words

        Layout.alignment: Qt.AlignHCenter
        Layout.fillWidth: true
        Layout.maximumWidth: implicitWidth
        spacing: Metrics.px(sign.size / 5)

        Jewel {
            rotation: -16
            source: "art/ruby.svg"
        }

        GradientText {
            Layout.fillWidth: true
            downward: true
            from: "#fffbe0"
            size: sign.size
            text: qsTr("Ratna Mela")
            to: "#ff8f3d"
            via: "#ffd45e"

            Glow {
                anchors.centerIn: parent
                color: "#59ff7ac2"
                width: parent.width * 1.3
                z: -1
            }
        }

        Jewel {
            rotation: 16
            source: "art/sapphire.svg"
        }
    }

    Paragraph {
        color: "#fbe3ff"
        size: Metrics.narrow ? 16 : 19
        text: qsTr("Welcome to the fair! Pick a stall and play.")
        visible: sign.greets && !sign.modest
        weight: Font.Bold
    }

    component Jewel: Picture {
        Layout.preferredHeight: Metrics.px(Metrics.narrow || sign.modest ? 36 : 54)
        Layout.preferredWidth: Layout.preferredHeight
    }
}
