pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ui

Dialog {
    id: dialog

    required property string method
    property var child: null

    signal saveRequested

    closable: true
    preferredWidth: 600
    spacing: Metrics.px(5)
    title: child?.fullName ?? ""

    Note {
        text: qsTr("Last played: %1").arg(dialog.child?.lastPlayed)
    }

    Heading {
        text: qsTr("Play next")
    }

    Line {
        text: dialog.child?.next ?? ""
    }

    Heading {
        text: qsTr("Mixes up")
    }

    Line {
        text: Array.from(dialog.child?.mixUps ?? []).slice(0, 6).join("\n") || qsTr("No mix-ups have been counted.")
    }

    Heading {
        text: qsTr("First tries in Jewel Sorter")
    }

    Line {
        text: ["needs-help", "nearly", "secure", "too-few"].map(standing => Array.from(dialog.child?.cells ?? []).filter(cell => cell.standing === standing).map(cell => cell.spoken).join(standing === "needs-help" ? "\n" : "  ·  ")).filter(Boolean).join("\n") || qsTr("Too few to tell.")
    }

    Heading {
        text: qsTr("Games")
    }

    Repeater {
        model: dialog.child?.games ?? []

        Line {
            required property var modelData

            text: `${modelData.title} · ${modelData.progress} · ${modelData.time}`
        }
    }

    Heading {
        text: qsTr("Time played, by week")
        visible: weeks.count > 0
    }

    Repeater {
        id: weeks

        model: dialog.child?.weeks ?? []

        AdaptiveRow {
            id: week

            required property var modelData

            Accessible.name: `${modelData.label}: ${modelData.time}`
            Accessible.role: Accessible.ListItem

            Small {
                Layout.preferredWidth: Metrics.font(62)
                text: week.modelData.label
            }

            ProgressMeter {
                Layout.fillWidth: true
                fraction: week.modelData.share
                implicitHeight: Metrics.px(12)
            }

            Small {
                Layout.preferredWidth: Metrics.font(120)
                text: week.modelData.time
            }
        }
    }

    Note {
        text: dialog.method
    }

    Button {
        Layout.fillWidth: true
        text: qsTr("Save PDF")

        onClicked: dialog.saveRequested()
    }

    component Line: Note {
        color: Theme.skin.text
        size: 15
    }
    component Small: Note {
        Accessible.ignored: true
        Layout.fillWidth: false
    }
}
