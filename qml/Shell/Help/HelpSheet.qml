pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameKit
import Shell
import Ui

Dialog {
    id: sheet

    required property HelpContent guide
    readonly property list<HelpStep> steps: guide?.steps.filter(step => step.relevant) ?? []
    property bool showsKeys: false

    closable: true
    preferredWidth: 620
    spacing: Metrics.px(6)
    spoken: steps.map(step => step.words)
    title: qsTr("How to play")

    onAboutToShow: showsKeys = false

    Narration {
        id: narration

        active: sheet.visible
    }

    ButtonRow {
        Layout.topMargin: 0

        Button {
            Layout.fillWidth: true
            primary: true
            symbol: "hand"
            text: qsTr("Show me")
            visible: Tutorial.canShow

            onClicked: {
                sheet.close();
                Tutorial.ask();
            }
        }

        Button {
            Layout.fillWidth: true
            symbol: sheet.showsKeys ? "back" : "keyboard"
            text: sheet.showsKeys ? qsTr("Pictures") : qsTr("Keys")

            onClicked: sheet.showsKeys = !sheet.showsKeys
        }
    }

    Repeater {
        model: sheet.showsKeys ? [] : sheet.steps

        HelpRow {
            onClicked: narration.say([text], true)
        }
    }

    Repeater {
        model: !sheet.showsKeys ? [] : [[qsTr("Arrows"), qsTr("Move")], ["Space, Enter", qsTr("Choose")], ...(sheet.guide?.keys ?? []), ["Tab", qsTr("Next button")], ["Esc", qsTr("Go back")], ["F1", sheet.title]]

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
