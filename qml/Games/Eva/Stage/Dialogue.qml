import QtQuick
import QtQuick.Layouts
import Games.Eva
import Ui

// EVA speaks. A press anywhere on it sends her away.
Pressable {
    id: panel

    Accessible.name: `${qsTr("✨ EVA")}: ${text}`
    horizontalPadding: Metrics.px(12)
    verticalPadding: Metrics.px(7)

    background: Glass {
        border.color: "#b3ff8ad8"
        color: "#f02a1160"
        radius: panel.radius
    }
    contentItem: ColumnLayout {
        spacing: 0

        RowLayout {
            EmojiLabel {
                Accessible.ignored: true
                Layout.fillWidth: true
                color: "#ffb3ec"
                size: 15
                words: qsTr("✨ EVA")
                weight: Font.ExtraBold
            }

            Icon {
                color: Theme.skin.mutedText
                implicitHeight: Metrics.px(16)
                name: "close"
            }
        }

        Label {
            Accessible.ignored: true
            Layout.fillWidth: true
            size: 15
            text: panel.text
        }
    }
}
