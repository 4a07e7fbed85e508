pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Admin
import Ratna.Admin
import Shell
import Ui

// Takes a list as it is, shows it as a table, and adds only what the teacher confirms.
Section {
    id: page

    readonly property ClassListModel list: admin.classList
    readonly property bool loaded: list.columns.length > 0

    signal added

    function explain(problem: int): void {
        const causes = {
            [ListProblem.UNREADABLE]: qsTr("The file can't be read."),
            [ListProblem.OVERSIZED]: qsTr("A list can be at most %1 MB, with %2 rows and %3 columns.").arg(list.limitMegabytes).arg(list.rowLimit).arg(list.columnLimit),
            [ListProblem.FOREIGN]: qsTr("That is no CSV or XLSX file, or it is damaged or has a password. Copy its cells, and paste them."),
            [ListProblem.OPEN_QUOTE]: qsTr("A cell begins with a quotation mark that is never closed."),
            [ListProblem.EMPTY]: qsTr("There is nothing in it. Copy the list first, or choose another file.")
        };
        if (problem === ListProblem.NONE)
            files.notice.clear();
        else
            files.tellFailed(causes[problem]);
    }

    function add(): void {
        InputMethod.commit();
        const count = list.chosenCount, picker = files;
        admin.shownClass.choose(list.add());
        added();
        picker.tell(qsTr("Added"), qsTr("%n child(ren)", "", count));
    }

    Component.onCompleted: className.text = list.className

    TitleRow {
        title: qsTr("Add a class list")

        Action {
            primary: !page.loaded
            text: qsTr("Paste")

            onClicked: page.explain(page.list.paste())
        }

        Action {
            text: qsTr("Open CSV or XLSX")

            onClicked: page.files.pickSource(["csv", "xlsx", "tsv", "txt"], file => page.explain(page.list.open(file)))
        }

        Action {
            text: qsTr("Type the names")
            visible: !page.loaded

            onClicked: {
                page.list.beginEmpty();
                table.edit(0, 0);
            }
        }
    }

    Sheet {
        visible: !page.loaded

        Note {
            color: Theme.skin.text
            size: 16
            text: qsTr("Copy the list from a spreadsheet or a message and paste it, or open its file. You will see its columns, and can change any cell. Only the name, the roll number and the class are stored.")
        }

        Note {
            text: qsTr("A list can be at most %1 MB, with %2 rows and %3 columns.").arg(page.list.limitMegabytes).arg(page.list.rowLimit).arg(page.list.columnLimit)
        }
    }

    Sheet {
        visible: page.loaded

        AdaptiveRow {
            stacked: Metrics.windowWidth < Metrics.font(560)

            LabeledField {
                id: className

                label: Array.from(page.list.columns).some(column => column.role === Role.CLASS) ? qsTr("Class, for rows that have none") : qsTr("Name of the class")

                onTextChanged: page.list.setClass(text)
            }

            Button {
                Layout.alignment: Qt.AlignBottom
                Layout.fillWidth: parent.stacked
                Layout.minimumHeight: Metrics.px(48)
                enabled: page.list.chosenCount > 0 && page.list.sure && !page.list.lacksClass && !page.list.overLimit
                primary: true
                text: qsTr("Add %n child(ren)", "", page.list.chosenCount)

                onClicked: page.add()
            }
        }

        Flow {
            Layout.fillWidth: true
            spacing: Metrics.px(4)
            visible: page.list.sheets.length > 1

            Repeater {
                model: page.list.sheets

                Action {
                    required property string modelData

                    Accessible.role: Accessible.PageTab
                    primary: modelData === page.list.sheet
                    text: qsTr("Sheet: %1").arg(modelData)

                    onClicked: page.list.showSheet(modelData)
                }
            }
        }

        ErrorLabel {
            text: {
                if (!page.loaded)
                    return "";
                if (!page.list.sure)
                    return qsTr("Which column has the children's names? Tap its heading, and choose Name.");
                if (page.list.lacksClass)
                    return qsTr("Give the class a name of up to %1 characters.").arg(page.profiles.nameLimit);
                return page.list.overLimit ? Avatars.tooMany(page.profiles.limit) : "";
            }
        }

        Button {
            size: 15
            Layout.maximumWidth: parent.width
            text: qsTr("Every cell is a child")
            visible: !page.list.sure && !Array.from(page.list.columns).some(column => column.heading)

            onClicked: page.list.takeEveryCell()
        }

        Button {
            Layout.maximumWidth: parent.width
            size: 15
            text: qsTr("Split the names into columns at each space")
            visible: page.list.holdsMoreThanNames

            onClicked: page.list.splitAtSpaces()
        }

        ErrorLabel {
            text: page.list.hasUnusedSection ? qsTr("The list has several sections. To make each a class, tap that column's heading and choose Section.") : ""
        }

        ErrorLabel {
            text: page.list.inOldFont ? qsTr("These look like Hindi names typed in an old font, such as Kruti Dev, which stores Latin letters. Tap a name to retype it.") : ""
        }

        FontWarning {
            names: page.list.withoutFont
        }

        ListTable {
            id: table

            list: page.list
            profiles: page.profiles
        }
    }

    Shortcut {
        enabled: !page.loaded
        sequences: [StandardKey.Paste]

        onActivated: page.explain(page.list.paste())
    }
}
