pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.Shell
import Shell
import Ui

// The day's puzzles, and the stamps. Any earlier day can be played too, so a missed one costs nothing.
Dialog {
    id: dialog

    required property PuzzlesModel puzzles
    property string today
    property string day
    property int stamps: 0

    closable: true
    preferredWidth: 800
    title: qsTr("Today's Mela")

    onAboutToShow: {
        // Emptied first, so that whatever depends on the day is read afresh.
        day = "";
        day = today = puzzles.today();
        stamps = puzzles.stampCount();
        calendar.show(today);
    }

    AdaptiveRow {
        spacing: Metrics.px(16)
        stacked: dialog.width < Metrics.font(690)

        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: 1
            spacing: Metrics.px(6)

            Heading {
                color: Theme.gold
                text: dialog.day ? Formats.day(dialog.day, "full", Qt.uiLanguage) : ""
            }

            Repeater {
                model: dialog.day ? dialog.puzzles.dailies(dialog.day) : []

                MenuTile {
                    id: post

                    required property var modelData
                    readonly property GameCard card: words.card

                    detail: modelData.done ? qsTr("Stamp won!") : card?.daily ?? ""
                    emoji: card?.emoji ?? ""
                    text: card?.title ?? ""
                    ticked: modelData.done

                    onClicked: {
                        dialog.close();
                        dialog.puzzles.openDaily(modelData.id, dialog.day);
                    }

                    CardLoader {
                        id: words

                        folder: post.modelData.folder
                        visible: false
                    }
                }
            }

            Note {
                text: qsTr("You have %n stamp(s). Missed a day? Tap it and play it now.", "", dialog.stamps)
            }
        }

        Calendar {
            id: calendar

            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: 1
            chosen: dialog.day
            puzzles: dialog.puzzles
            today: dialog.today

            onPicked: day => dialog.day = day
        }
    }
}
