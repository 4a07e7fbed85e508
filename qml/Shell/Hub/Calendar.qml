pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ratna.Shell
import Ui

// A month of stamps.
ColumnLayout {
    id: calendar

    required property PuzzlesModel puzzles

    spacing: Metrics.px(4)

    RowLayout {
        IconButton {
            symbol: "back"
            text: qsTr("Earlier month")

            onClicked: calendar.puzzles.turnMonth(-1)
        }

        Heading {
            horizontalAlignment: Text.AlignHCenter
            text: Formats.day(calendar.puzzles.month, "LLLL y", Qt.uiLanguage)
        }

        IconButton {
            symbol: "forward"
            text: qsTr("Later month")

            onClicked: calendar.puzzles.turnMonth(1)
        }
    }

    Grid {
        id: grid

        readonly property int pitch: Math.floor(width / 7)

        Layout.fillWidth: true
        columns: 7

        Repeater {
            model: 7

            Lettering {
                required property int index

                color: Theme.skin.mutedText
                size: Metrics.px(14)
                text: Qt.locale(Qt.uiLanguage).standaloneDayName((index + 1) % 7, Locale.ShortFormat)
                width: grid.pitch
            }
        }

        Repeater {
            model: calendar.puzzles.days

            Button {
                id: cell

                required property CalendarDay modelData
                readonly property int stamps: modelData.stamps.length

                Accessible.description: qsTr("%n stamp(s)", "", stamps)
                Accessible.name: modelData.day ? Formats.day(modelData.day, "d MMMM", Qt.uiLanguage) : ""
                Accessible.selected: primary
                bottomInset: topInset
                // Blanks before the first, and days still to come.
                enabled: modelData.day !== "" && modelData.day <= calendar.puzzles.today
                horizontalPadding: 0
                leftInset: topInset
                opacity: !modelData.day ? 0 : enabled || stamps ? 1 : 0.45
                primary: modelData.day === calendar.puzzles.chosen
                radius: Metrics.px(12)
                rightInset: topInset
                text: String(Number(modelData.day.slice(8)))
                topInset: Metrics.px(2)
                verticalPadding: Metrics.px(3)
                width: grid.pitch

                contentItem: Column {
                    spacing: -Metrics.px(2)

                    Label {
                        Accessible.ignored: true
                        color: cell.ink
                        horizontalAlignment: Text.AlignHCenter
                        size: 15
                        text: cell.text
                        weight: Font.Bold
                        width: parent.width
                    }

                    StampPile {
                        height: Math.min(Math.round(grid.pitch * 0.84), Metrics.px(Metrics.low ? 42 : 50))
                        stamps: cell.modelData.stamps
                        width: parent.width
                    }
                }

                onClicked: calendar.puzzles.choose(modelData.day)
            }
        }
    }
}
