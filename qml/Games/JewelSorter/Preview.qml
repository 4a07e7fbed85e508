pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.JewelSorter
import Ui

Dialog {
    id: preview

    required property LessonRow row
    readonly property LessonView lesson: row.lesson
    readonly property var theme: Themes.all[lesson.theme]

    signal started

    closable: true
    firstFocus: start
    preferredWidth: 480
    spoken: Lessons.instructionLines(lesson)
    title: Lessons.heading(lesson)

    Paragraph {
        size: 18
        text: Lessons.instruction(preview.lesson)
    }

    AdaptiveRow {
        Layout.alignment: Qt.AlignHCenter
        Layout.fillWidth: false
        spacing: Metrics.px(6)

        Chip {
            words: `${preview.theme.emoji} ${preview.theme.name}`
        }
        Chip {
            words: Lessons.variants[preview.lesson.variant]
        }
        Chip {
            words: qsTr("%n jewel(s)", "", preview.lesson.jewelCount)
        }
    }

    ButtonRow {
        Layout.topMargin: Metrics.px(12)

        Repeater {
            model: 3

            ColumnLayout {
                id: column

                required property int index

                Sample {
                    Layout.alignment: Qt.AlignHCenter
                    Layout.preferredHeight: Metrics.px(84)
                    Layout.preferredWidth: Metrics.px(84)
                    box: column.index
                    clue: preview.lesson.boxes[box].wanted[0].id
                    idea: preview.lesson.idea

                    transform: Bob {
                        phase: column.index
                        shown: preview.visible
                    }
                }

                Paragraph {
                    text: Lessons.boxName(preview.lesson, preview.lesson.boxes[column.index])
                    weight: Font.ExtraBold
                }
            }
        }
    }

    CodeTag {
        code: preview.row.level.code
    }

    Button {
        id: start

        Layout.fillWidth: true
        verticalPadding: Metrics.px(13)
        primary: true
        size: 20
        text: qsTr("Start Level %1 →").arg(preview.lesson.number)

        onClicked: {
            preview.close();
            preview.started();
        }
    }
}
