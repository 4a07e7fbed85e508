pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Admin
import Ratna.Admin
import Shell
import Ui

// The class's register, with how far each child has come.
Section {
    id: page

    readonly property ClassResults report: admin.reports.report
    readonly property bool wide: Metrics.windowWidth >= Metrics.font(980)
    readonly property bool anyone: admin.reports.rows.count > 0
    property list<string> lookAlikes

    signal childWanted(profileId: string)

    onOutdated: {
        admin.reports.showEveryone(group);
        lookAlikes = admin.pupils.lookAlikes(group);
    }

    TitleRow {
        title: `${page.report?.title ?? ""} · ${page.admin.reports.rows.count}`

        Action {
            symbol: "plus"
            text: qsTr("Add a child")

            onClicked: editor.add(page.group)
        }

        Action {
            enabled: page.anyone
            symbol: "print"
            text: qsTr("Name cards")

            onClicked: page.files.save(`${page.group} cards`, "pdf", file => page.admin.shownClass.saveNameCards(file))
        }

        Action {
            enabled: page.anyone
            symbol: "print"
            text: qsTr("Sheets for parents")

            onClicked: page.files.save(`${page.group} parents`, "pdf", file => page.admin.reports.saveSheets(page.admin.shownClass.memberIds, file))
        }
    }

    ErrorLabel {
        text: page.lookAlikes.length ? qsTr("Listed twice: %1. Open one, and join the entries or change a roll number.").arg(page.lookAlikes.join(", ")) : ""
    }

    ErrorLabel {
        text: page.group && page.admin.reports.rows.count > page.admin.shownClass.avatarCount ? qsTr("There are only %1 pictures, so some children of this class share one.").arg(page.admin.shownClass.avatarCount) : ""
    }

    FontWarning {
        names: page.report?.withoutFont ?? []
    }

    Sheet {
        spacing: 0

        RowLayout {
            Layout.leftMargin: Metrics.px(8)
            Layout.rightMargin: Metrics.px(8)
            spacing: Metrics.px(8)
            visible: page.wide

            ColumnHead {
                Layout.preferredWidth: 26
                text: qsTr("Name")
            }

            ColumnHead {
                Layout.preferredWidth: 13
                text: qsTr("Last played")
            }

            ColumnHead {
                Layout.preferredWidth: 8
                text: qsTr("Work")
            }

            Repeater {
                model: Array.from(page.report?.charts ?? [], chart => chart.name)

                ColumnHead {
                    required property string modelData

                    Layout.preferredWidth: 10
                    text: modelData
                }
            }
        }

        LongList {
            id: list

            Layout.topMargin: 0
            model: page.admin.reports.rows
            reserve: 215
            spacing: 0

            delegate: ChildRow {
                required property int index

                shaded: index % 2 === 0
                wide: page.wide
                width: list.rowWidth

                onClicked: page.childWanted(record.id)
            }
        }
    }

    ProfileEditor {
        id: editor

        profiles: page.profiles
    }

    component ColumnHead: Note {
        Accessible.role: Accessible.ColumnHeader
        Layout.alignment: Qt.AlignBottom
        size: 13
        weight: Font.Bold
    }
}
