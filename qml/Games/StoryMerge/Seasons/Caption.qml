import QtQuick
import QtQuick.Layouts
import Ui

// Mira tells what is going on.
Card {
    id: card

    required property string text
    property bool automatic: true

    Layout.fillWidth: true
    implicitHeight: Math.max(row.implicitHeight + Metrics.px(6), Metrics.px(54))
    radius: Metrics.px(20)

    RowLayout {
        id: row

        anchors.centerIn: parent
        spacing: Metrics.px(4)
        width: parent.width - Metrics.px(12)

        Picture {
            Layout.preferredHeight: Metrics.px(44)
            Layout.preferredWidth: Metrics.px(55)
            source: "../art/mira-face.svg"
            visible: !Metrics.crowded
        }

        Paragraph {
            color: Theme.skin.text
            horizontalAlignment: Text.AlignLeft
            size: Metrics.narrow ? 14 : 16
            text: card.text
        }

        SpeakButton {
            automatic: card.automatic
            lines: [card.text]
        }
    }
}
