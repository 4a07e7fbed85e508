pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Ui

Dialog {
    id: preview

    required property var level
    readonly property var theme: Themes.all[level.theme]

    signal started

    closable: true
    firstFocus: start
    preferredWidth: 480
    spoken: `${Lessons.instruction(level)} ${Array.from(level.clues, clue => Lessons.clues[clue]).join(", ")}`
    title: Lessons.heading(level)

    Paragraph {
        size: 18
        text: Lessons.instruction(preview.level)
    }

    AdaptiveRow {
        Layout.alignment: Qt.AlignHCenter
        Layout.fillWidth: false
        spacing: Metrics.px(6)

        Chip {
            text: `${preview.theme.emoji} ${preview.theme.name}`
        }
        Chip {
            text: Lessons.variants[preview.level.variant]
        }
        Chip {
            text: qsTr("%n jewel(s)", "", preview.level.count)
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
                    level: preview.level

                    transform: Bob {
                        phase: column.index
                        shown: preview.visible
                    }
                }

                Paragraph {
                    text: Lessons.clues[preview.level.clues[column.index]]
                    weight: Font.ExtraBold
                }
            }
        }
    }

    CodeTag {
        code: preview.level.code
    }

    Button {
        id: start

        Layout.fillWidth: true
        verticalPadding: Metrics.px(13)
        primary: true
        size: 20
        text: qsTr("Start Level %1 →").arg(preview.level.number)

        onClicked: {
            preview.close();
            preview.started();
        }
    }
}
