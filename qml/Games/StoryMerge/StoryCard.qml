import QtQuick
import QtQuick.Layouts
import Ui

Card {
    id: card

    required property string icon
    required property string title
    required property string text

    // As tall for every chapter, so that the board never moves.
    height: Math.max(row.implicitHeight + Metrics.px(12), Metrics.font(width < Metrics.px(440) ? 94 : Metrics.low ? 74 : 90))
    radius: Metrics.px(20)

    RowLayout {
        id: row

        anchors.centerIn: parent
        spacing: Metrics.px(10)
        width: parent.width - Metrics.px(22)

        AdaptiveRow {
            Layout.fillWidth: false
            stacked: card.width < Metrics.font(440)
            spacing: stacked ? 0 : Metrics.px(6)

            Emoji {
                Layout.alignment: Qt.AlignCenter
                size: Metrics.px(Metrics.narrow ? 28 : 42)
                text: card.icon
            }

            SpeakButton {
                lines: [card.text]
            }
        }

        ColumnLayout {
            spacing: -Metrics.px(2)

            Label {
                Layout.fillWidth: true
                size: Metrics.low ? 16 : 18
                text: card.title
                weight: Font.ExtraBold
            }

            Paragraph {
                horizontalAlignment: Text.AlignLeft
                size: Metrics.low || Metrics.narrow ? 14 : 15
                text: card.text
            }
        }
    }
}
