pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.Shell
import Shell
import Ui

// Stands in place of the hub until the set work is done.
Page {
    id: page

    required property WorkModel work
    readonly property bool done: work.next < 0
    readonly property int margin: Metrics.px(Metrics.narrow ? 12 : 24)
    readonly property string line: !done ? qsTr("Here is your work for today. Tap the big button to play.") : work.freePlay ? qsTr("Your work is all done! Now you may play at the fair.") : qsTr("Your work is all done! Now it is the next player's turn.")

    Fairground {
        anchors.fill: parent
    }

    ScrollArea {
        id: scroller

        anchors.fill: parent
        contentHeight: column.height + 2 * page.margin

        ColumnLayout {
            id: column

            height: Math.max(implicitHeight, scroller.height - 2 * page.margin)
            spacing: Metrics.px(14)
            width: parent.width - 2 * page.margin
            x: page.margin
            y: page.margin

            HubBar {
                Layout.fillHeight: false
                Layout.fillWidth: true
                Layout.maximumWidth: column.width
                lines: [page.line]
                welcomes: true
            }

            Item {
                Layout.fillHeight: true
            }

            Paragraph {
                Accessible.role: Accessible.Heading
                Layout.alignment: Qt.AlignHCenter
                Layout.maximumWidth: Math.min(column.width, Math.ceil(implicitWidth))
                color: Theme.gold
                leftPadding: Metrics.px(20)
                padding: Metrics.px(8)
                rightPadding: leftPadding
                size: Metrics.narrow ? 21 : 30
                text: page.line
                weight: Font.ExtraBold

                background: Panel {}
            }

            GridLayout {
                id: stones

                readonly property int side: Metrics.px(Metrics.narrow ? (steps.count > 4 ? 98 : 140) : steps.count > 6 ? 116 : 148)

                Layout.alignment: Qt.AlignHCenter
                Layout.fillHeight: false
                Layout.fillWidth: false
                columnSpacing: Metrics.px(12)
                columns: Math.max(1, Math.floor((column.width + columnSpacing) / (side + columnSpacing)))
                rowSpacing: columnSpacing

                Repeater {
                    id: steps

                    model: page.work.steps

                    WorkStone {
                        required property int index

                        implicitWidth: stones.side
                        next: index === page.work.next

                        onClicked: page.work.play(index)
                    }
                }
            }

            Button {
                id: onward

                Layout.alignment: Qt.AlignHCenter
                Layout.maximumWidth: column.width
                Layout.minimumHeight: Metrics.px(68)
                Layout.preferredWidth: Metrics.font(340)
                focus: true
                primary: true
                radius: Metrics.px(34)
                size: 25
                symbol: !page.done ? "play" : page.work.freePlay ? "home" : "person"
                text: !page.done ? qsTr("Play") : page.work.freePlay ? qsTr("Go to the fair") : qsTr("Next player")

                onClicked: {
                    hand.performed();
                    if (!page.done)
                        page.work.play(page.work.next);
                    else if (page.work.freePlay)
                        page.work.goToFair();
                    else
                        Navigation.open(Navigation.Profiles);
                }
            }

            Item {
                Layout.fillHeight: true
            }
        }
    }

    Demonstration {
        id: hand

        main: true
        mechanic: "go-on"
        target: onward
        words: qsTr("Tap here to go on.")
    }
}
