pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameKit
import Ui

// A rule as a row of pictures, with its words. It lights up while it is said.
Button {
    id: row

    required property HelpStep modelData
    readonly property int side: Metrics.px(Metrics.low ? 40 : 46)

    Layout.fillWidth: true
    horizontalPadding: Metrics.px(10)
    radius: Metrics.px(14)
    spokenOf: Speech.words === text
    // A page takes its steps with it when it goes.
    text: modelData?.words ?? ""

    contentItem: AdaptiveRow {
        spacing: Metrics.px(stacked ? 0 : 10)
        stacked: Metrics.windowWidth < Metrics.font(560)

        Row {
            Layout.alignment: Qt.AlignCenter
            Layout.preferredWidth: Metrics.windowWidth < Metrics.font(560) ? implicitWidth : 5 * row.side

            Repeater {
                model: row.modelData?.pictures

                Item {
                    id: cell

                    required property string modelData
                    readonly property bool isSign: modelData.length === 1 && !EmojiPictures.occurIn(modelData)

                    height: row.side
                    width: isSign ? row.side * 0.6 : row.side

                    Picture {
                        anchors.fill: parent
                        source: cell.modelData === "hand" ? "../../GameKit/Tutorial/hand.svg" : cell.modelData.endsWith(".svg") ? cell.modelData : cell.isSign ? "" : EmojiPictures.source(cell.modelData)
                    }

                    Lettering {
                        anchors.centerIn: parent
                        color: Theme.skin.text
                        font.weight: Font.ExtraBold
                        size: row.side * 0.5
                        text: cell.isSign ? cell.modelData : ""
                    }
                }
            }
        }

        Paragraph {
            Accessible.ignored: true
            color: Theme.skin.text
            horizontalAlignment: Metrics.windowWidth < Metrics.font(560) ? Text.AlignHCenter : Text.AlignLeft
            size: 15
            text: row.text
        }
    }
}
