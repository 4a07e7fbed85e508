pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.JewelSorter
import Ui

Pressable {
    id: card

    required property LessonView lesson
    required property int stars
    readonly property var theme: Themes.all[lesson.theme]
    readonly property bool dark: enabled && (theme.dark ?? false)
    readonly property color ink: dark ? "white" : enabled ? Themes.day.text : Themes.day.mutedText
    readonly property string status: enabled ? qsTr("Ready") : qsTr("Locked")

    Accessible.description: `${details.words} ` + (stars ? qsTr("%n star(s)", "", stars) : "")
    padding: Metrics.px(10)
    radius: Metrics.px(20)
    text: `${Lessons.heading(lesson)}, ${status}`

    background: Rectangle {
        border.color: card.hovered ? Theme.skin.accent : "white"
        border.width: Metrics.px(3)
        radius: card.radius
        scale: card.down ? 0.97 : 1

        gradient: Gradient {
            GradientStop {
                position: 0
                color: card.enabled ? card.theme.top : "#efedf3"
            }
            GradientStop {
                position: 1
                color: card.enabled ? card.theme.bottom : "#e7e5ee"
            }
        }
    }
    contentItem: ColumnLayout {
        spacing: 0

        RowLayout {
            Line {
                size: 28
                words: String(card.lesson.number)
                weight: Font.ExtraBold
            }

            Sample {
                Layout.preferredHeight: Metrics.px(44)
                Layout.preferredWidth: Metrics.px(44)
                box: 2
                clue: card.lesson.boxes[box].wanted[0].id
                idea: card.lesson.idea
                opacity: card.enabled ? 1 : 0.45
            }
        }

        Line {
            size: 15
            words: Lessons.title(card.lesson)
            weight: Font.ExtraBold
        }

        Line {
            id: details

            Layout.fillHeight: true
            words: `${card.theme.emoji} ${card.theme.name}\n${Lessons.variants[card.lesson.variant]} · ` + qsTr("%n jewel(s)", "", card.lesson.jewelCount)
            verticalAlignment: Text.AlignTop
        }

        RowLayout {
            Layout.topMargin: Metrics.px(4)

            Icon {
                color: card.ink
                implicitHeight: Metrics.px(16)
                name: card.enabled ? "check" : "lock"
            }

            Line {
                words: card.status
                weight: Font.Bold
            }

            Stars {
                Accessible.ignored: true
                earned: card.stars
                visible: card.stars > 0
            }
        }
    }

    component Line: EmojiLabel {
        Accessible.ignored: true
        Layout.fillWidth: true
        color: card.ink
        size: 13
    }
}
