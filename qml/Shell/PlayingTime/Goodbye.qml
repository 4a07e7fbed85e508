import QtQuick
import QtQuick.Layouts
import GameKit
import Shell
import Ui

// The end of a child's playing time. Only a grown-up, another child or a new day takes it away.
FullScreenCover {
    id: cover

    required property bool othersPlay
    readonly property string promise: qsTr("Your games are saved. Come and play again tomorrow. Bye-bye!")
    readonly property bool sideways: width > height
    readonly property int margin: Metrics.px(12)

    title: qsTr("That is all for today!")

    // Night falls on the fair.
    Rectangle {
        anchors.fill: parent
        color: "#b30d0730"
    }

    StarField {
        height: parent.height * 0.7
        width: parent.width
    }

    ScrollArea {
        id: scroller

        anchors.fill: parent
        contentHeight: Math.max(height, content.y + content.height + cover.margin)

        RowLayout {
            id: bar

            spacing: Metrics.px(8)
            width: parent.width - 2 * cover.margin
            x: cover.margin
            y: cover.margin

            PlayerButton {
                fill: Theme.fair.surface
            }

            Item {
                Layout.fillWidth: true
            }

            LanguageButton {}

            SpeakButton {
                fill: Theme.fair.surface
                focus: true
                inDialog: true
                lines: [cover.title, cover.promise]
            }
        }

        AdaptiveRow {
            id: content

            anchors.horizontalCenter: parent.horizontalCenter
            spacing: cover.sideways ? Metrics.px(20) : 0
            stacked: !cover.sideways
            width: Math.min(bar.width, cover.sideways ? moon.implicitWidth + Metrics.font(420) : Metrics.font(440))
            y: Math.round(Math.max(bar.y + bar.height + Metrics.px(4), (scroller.height - height) * 0.42))

            MitthuOnTheMoon {
                id: moon

                Layout.alignment: Qt.AlignCenter
                implicitWidth: Math.round(cover.sideways ? Math.min(cover.width * 0.36, cover.height * 0.62) : Math.min(cover.width * 0.68, cover.height * 0.36))
            }

            Panel {
                Layout.fillWidth: true
                implicitHeight: words.implicitHeight + 2 * words.y
                radius: Metrics.px(26)

                ColumnLayout {
                    id: words

                    spacing: Metrics.px(10)
                    width: parent.width - 2 * x
                    x: Metrics.px(Metrics.narrow ? 16 : 24)
                    y: x

                    Heading {
                        color: Theme.gold
                        horizontalAlignment: Text.AlignHCenter
                        size: Metrics.crowded ? 18 : Metrics.narrow ? 22 : 27
                        text: cover.title
                    }

                    Paragraph {
                        Layout.bottomMargin: Metrics.px(4)
                        size: Metrics.narrow ? 16 : 18
                        // The first sentence has a line to itself, so that no word is left alone.
                        text: cover.promise.replace(/([.।]) /, "$1\n")
                    }

                    Button {
                        Layout.fillWidth: true
                        primary: true
                        symbol: "person"
                        text: qsTr("Someone else's turn")
                        visible: cover.othersPlay

                        onClicked: Navigation.open(Navigation.Profiles)
                    }

                    Button {
                        Layout.fillWidth: true
                        size: 15
                        symbol: "lock"
                        text: qsTr("Grown-ups: add time")

                        onClicked: Navigation.open(Navigation.MoreTime)
                    }
                }
            }
        }
    }
}
