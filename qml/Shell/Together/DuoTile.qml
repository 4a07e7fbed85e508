import QtQuick
import QtQuick.Layouts
import Ratna.Together
import Shell
import Ui

// A game for two: the picture from its stall, and how two play it.
Pressable {
    id: tile

    required property DuoGame modelData
    // With the words under the picture, and not beside it.
    required property bool upright

    Accessible.description: how.text
    padding: Metrics.px(8)
    radius: Metrics.px(18)
    text: art.card?.localTitle ?? ""

    background: Rectangle {
        border.color: art.card?.awning ?? "transparent"
        border.width: Metrics.px(3)
        color: tile.hovered ? "#38ffffff" : Theme.skin.control
        radius: tile.radius
        scale: tile.down ? 0.96 : 1
    }
    contentItem: AdaptiveRow {
        id: parts

        spacing: Metrics.px(8)
        stacked: tile.upright || Metrics.crowded

        Rectangle {
            Layout.fillWidth: parts.stacked
            Layout.preferredHeight: art.height + Metrics.px(12)
            Layout.preferredWidth: Layout.preferredHeight
            color: art.card?.backdrop ?? "transparent"
            radius: Metrics.px(12)

            CardLoader {
                id: art

                anchors.centerIn: parent
                folder: tile.modelData.folder
                height: width
                width: Metrics.px(tile.upright ? 136 : 88)
            }
        }

        ColumnLayout {
            Layout.alignment: tile.upright ? Qt.AlignTop : Qt.AlignVCenter
            Layout.fillHeight: tile.upright
            spacing: 0

            Paragraph {
                Accessible.ignored: true
                color: Theme.skin.text
                lineHeight: 0.85
                size: 17
                text: tile.text
                weight: Font.ExtraBold
            }

            Paragraph {
                id: how

                Accessible.ignored: true
                Layout.fillHeight: tile.upright
                lineHeight: 0.85
                size: 14
                text: art.card?.together ?? ""
                verticalAlignment: Text.AlignTop
            }
        }
    }
}
