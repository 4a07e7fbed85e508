pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameKit
import Ui

Dialog {
    id: sheet

    required property HelpContent guide
    readonly property var steps: guide?.steps ?? []

    closable: true
    preferredWidth: 540
    spacing: Metrics.px(7)
    spoken: steps.map(step => step[1]).join(" ")
    title: qsTr("How to play")

    Repeater {
        model: sheet.steps

        RowLayout {
            id: step

            required property var modelData

            spacing: Metrics.px(10)

            Emoji {
                Layout.preferredWidth: Metrics.px(36)
                size: Metrics.px(27)
                text: step.modelData[0]
            }

            Label {
                Layout.fillWidth: true
                text: step.modelData[1]
            }
        }
    }

    Heading {
        text: qsTr("Keys")
    }

    Repeater {
        model: [[qsTr("Arrows"), qsTr("Move")], ["Space, Enter", qsTr("Choose")], ...(sheet.guide?.keys ?? []), ["Tab", qsTr("Next button")], ["Esc", qsTr("Go back")], ["F1", sheet.title]]

        AdaptiveRow {
            id: line

            required property var modelData

            Accessible.name: modelData.join(": ")
            Accessible.role: Accessible.ListItem

            Label {
                Accessible.ignored: true
                Layout.preferredWidth: Metrics.font(110)
                horizontalAlignment: Text.AlignHCenter
                size: 14
                text: line.modelData[0]
                weight: Font.Bold

                background: Rectangle {
                    color: Theme.skin.control
                    radius: Metrics.px(7)
                }
            }

            Note {
                Accessible.ignored: true
                text: line.modelData[1]
            }
        }
    }
}
