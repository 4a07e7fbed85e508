pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Admin
import GameKit
import Ratna.Admin
import Ui

// The work that is set now.
Sheet {
    id: sheet

    required property SetWorkModel work

    visible: rows.count > 0

    Repeater {
        id: rows

        model: sheet.work.standing

        AdaptiveRow {
            id: row

            required property SetWork modelData
            readonly property string forWhom: Array.from(modelData.names).join(", ") || qsTr("The whole class")

            spacing: Metrics.px(10)

            ColumnLayout {
                spacing: -Metrics.px(3)

                Heading {
                    size: 15
                    text: `${row.forWhom} · ` + qsTr("%1 of %2 finished").arg(row.modelData.finished).arg(row.modelData.children)
                }

                Note {
                    text: LevelNames.listed(row.modelData.steps)
                }
            }

            Button {
                Accessible.name: `${text}: ${row.forWhom}`
                size: 14
                text: qsTr("End this work")

                onClicked: {
                    question.workId = row.modelData.id;
                    question.message = `${row.forWhom}\n${LevelNames.listed(row.modelData.steps)}`;
                    question.open();
                }
            }
        }
    }

    Note {
        text: qsTr("New work for the whole class takes the place of what it has now.")
        visible: Array.from(sheet.work.standing).some(each => each.names.length === 0)
    }

    ConfirmDialog {
        id: question

        property string workId

        action: qsTr("Yes, end it")
        message: ""
        title: qsTr("End this work?")

        onConfirmed: sheet.work.end(workId)
    }
}
