pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ratna.Admin
import Ui

Dialog {
    id: dialog

    required property string method
    required property ChildResults child

    signal saveRequested

    closable: true
    preferredWidth: 600
    spacing: Metrics.px(5)
    title: child?.fullName ?? ""

    Note {
        text: qsTr("Last played: %1").arg(dialog.child?.lastPlayed)
    }

    Heading {
        text: qsTr("Practise next")
    }

    Line {
        text: dialog.child?.playNext ?? ""
    }

    Heading {
        text: qsTr("Often confuses")
    }

    Line {
        text: Array.from(dialog.child?.mixUps ?? []).slice(0, 6).join("\n") || qsTr("No mix-ups have been counted.")
    }

    Heading {
        text: qsTr("First tries in Jewel Sorter")
    }

    Line {
        text: [Standing.NEEDS_HELP, Standing.NEARLY, Standing.SECURE, Standing.TOO_FEW].map(standing => Array.from(dialog.child?.cells ?? []).filter(cell => cell.standing === standing).map(cell => cell.spoken).join(standing === Standing.NEEDS_HELP ? "\n" : "  ·  ")).filter(Boolean).join("\n") || qsTr("Too few to tell.")
    }

    Heading {
        text: qsTr("Games")
    }

    // Here and below, the last child's records go a moment before their delegates do.
    Repeater {
        model: dialog.child?.games ?? []

        Line {
            required property GameTotal modelData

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

            required property WeekTotal modelData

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
