import QtQuick
import QtQuick.Layouts
import Ratna.Fair
import Ui

// A ticket, some words, and a bar that fills until something new can be chosen.
RowLayout {
    id: meter

    required property FairModel fair
    required property string words
    property color ink: "white"

    spacing: Metrics.px(7)

    Picture {
        Layout.preferredHeight: Metrics.px(24)
        Layout.preferredWidth: Metrics.px(36)
        rotation: -12
        source: "../../GameKit/ticket.svg"
    }

    ColumnLayout {
        spacing: -Metrics.px(1)

        Label {
            Accessible.ignored: true
            Layout.fillWidth: true
            Layout.minimumWidth: Metrics.px(44)
            color: meter.ink
            horizontalAlignment: Text.AlignHCenter
            size: 17
            text: meter.words
            weight: Font.Bold
        }

        ProgressMeter {
            Layout.bottomMargin: Metrics.px(3)
            Layout.fillWidth: true
            color: "#59ffffff"
            fraction: meter.fair.tickets / meter.fair.price
            from: Theme.fair.accent
            to: Theme.fair.accentEnd
            visible: !meter.fair.canChoose && !meter.fair.complete
        }
    }

    Emoji {
        opacity: meter.fair.canChoose ? 1 : 0.55
        size: Metrics.px(22)
        text: meter.fair.complete ? "🎡" : "🎁"
    }
}
