pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ratna.Admin
import Ratna.Shell
import Shell
import Ui

// A class against the twenty ideas.
Dialog {
    id: dialog

    required property ReportsModel reports
    required property ProfilesModel profiles
    required property FilePicker files
    property string group: profiles.current.group || (profiles.groups[0] ?? "")
    readonly property ClassResults report: reports.report
    property bool grid: false
    // Otherwise each child's squares go under their name, in several lines.
    readonly property bool wide: width >= Metrics.font(940)

    function save(suffix: string): void {
        files.save(group, suffix, file => reports.saveClass(group, file));
    }

    closable: true
    preferredWidth: 1100
    spacing: Metrics.px(8)
    title: qsTr("Report")

    Component.onDestruction: reports?.clear()
    onAboutToShow: reports.showClass(group)

    AdaptiveRow {
        stacked: dialog.width < Metrics.font(520)

        GroupChoice {
            Layout.fillWidth: true
            chosen: dialog.group
            groups: dialog.profiles.groups

            onPicked: name => {
                dialog.group = name;
                dialog.reports.showClass(name);
            }
        }

        ButtonRow {
            Layout.topMargin: 0
            spacing: Metrics.px(6)

            Button {
                Layout.fillWidth: true
                text: qsTr("Save PDF")

                onClicked: dialog.save("pdf")
            }

            Button {
                Layout.fillWidth: true
                text: qsTr("Save CSV")

                onClicked: dialog.save("csv")
            }
        }
    }

    SegmentedChoice {
        chosen: dialog.grid ? "grid" : "needs"
        label: dialog.title
        options: [
            {
                code: "needs",
                name: qsTr("Who needs help")
            },
            {
                code: "grid",
                name: qsTr("Child by child")
            }
        ]
        size: 16

        onPicked: code => dialog.grid = code === "grid"
    }

    Repeater {
        model: dialog.grid ? [] : dialog.report?.needs

        ColumnLayout {
            id: need

            required property HelpNeed modelData

            spacing: 0

            Heading {
                size: 16
                text: need.modelData.idea
            }

            Note {
                size: 16
                text: need.modelData.who
            }
        }
    }

    Note {
        size: 16
        text: dialog.report?.noNeeds ?? ""
        visible: !dialog.grid && dialog.report?.needs.length === 0
    }

    Note {
        text: dialog.grid ? `${qsTr("First tries in Jewel Sorter, % right")}:  ${dialog.report?.legend}` : dialog.report?.method ?? ""
    }

    Note {
        text: Array.from(dialog.report?.ideas ?? [], (idea, index) => `${index + 1}\u00a0${idea}`).join(" · ")
        visible: dialog.grid && !dialog.wide
    }

    Item {
        Layout.fillWidth: true
        implicitHeight: Metrics.font(80)
        visible: dialog.grid && dialog.wide

        Repeater {
            model: dialog.report?.ideas

            // Each square's own name says its idea, so a screen reader doesn't need these.
            Lettering {
                required property int index
                required property string modelData

                color: Theme.skin.text
                renderType: Text.QtRendering
                rotation: -60
                size: Metrics.font(13)
                text: `${index + 1} ${modelData}`
                transformOrigin: Item.Left
                x: Metrics.font(170) + (list.rowWidth - Metrics.font(176)) / 20 * (index + 0.3)
                y: parent.height - height / 2
            }
        }
    }

    LongList {
        id: list

        model: dialog.grid ? dialog.reports.rows : null
        reserve: 350
        visible: dialog.grid
        spacing: Metrics.px(dialog.wide ? 2 : 6)

        delegate: ReportRow {
            required property int index
            required property ChildResults record

            child: record
            wide: dialog.wide
            width: list.rowWidth

            onClicked: {
                dialog.reports.showChild(index);
                details.open();
            }
        }
    }

    ChildReport {
        id: details

        child: dialog.reports.child
        method: dialog.report?.method ?? ""

        onSaveRequested: dialog.files.save(child.fullName, "pdf", file => dialog.reports.saveChild(child.id, file))
    }
}
