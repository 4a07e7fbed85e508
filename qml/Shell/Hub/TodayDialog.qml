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

    closable: true
    preferredWidth: 900
    spoken: [prompt.text]
    title: qsTr("Today's Mela")

    onAboutToShow: puzzles.showToday()

    AdaptiveRow {
        spacing: Metrics.px(16)
        stacked: dialog.width < Metrics.font(690)

        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: 1
            spacing: Metrics.px(6)

            Heading {
                color: Theme.gold
                text: Formats.day(dialog.puzzles.chosen, "full", Qt.uiLanguage)
            }

            Repeater {
                model: dialog.puzzles.dailies

                MenuTile {
                    id: post

                    required property DailyRow modelData
                    readonly property GameCard card: words.card

                    detail: modelData.done ? qsTr("Stamp won!") : card?.daily ?? ""
                    emoji: card?.emoji ?? ""
                    rightPadding: stamp.width + Metrics.px(14)
                    text: card?.title ?? ""

                    onClicked: {
                        dialog.close();
                        dialog.puzzles.openDaily(modelData.id);
                    }

                    StampPicture {
                        id: stamp

                        anchors.right: parent.right
                        anchors.rightMargin: Metrics.px(8)
                        anchors.verticalCenter: parent.verticalCenter
                        stamp: post.modelData.stamp
                        width: Metrics.px(won ? 56 : 44)
                        won: post.modelData.done
                    }

                    CardLoader {
                        id: words

                        folder: post.modelData.folder
                        visible: false
                    }
                }
            }

            Note {
                id: prompt

                text: qsTr("Win a game of the day, and get a stamp. Missed a day? Tap it and play it now.")
            }

            Note {
                text: qsTr("You have %n stamp(s).", "", dialog.puzzles.stampCount)
            }

            ButtonRow {
                Way {
                    destination: Navigation.Album
                    symbol: "book"
                    text: qsTr("Sticker album")
                }

                Way {
                    destination: Navigation.Code
                    symbol: "keyboard"
                    text: qsTr("Puzzle code")
                }
            }
        }

        Calendar {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: 1
            puzzles: dialog.puzzles
        }
    }

    component Way: Button {
        required property int destination

        Layout.fillWidth: true
        horizontalPadding: Metrics.px(4)
        size: Metrics.narrow ? 15 : 17

        onClicked: {
            dialog.close();
            Navigation.open(destination);
        }
    }
}
