pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ratna.Admin
import Shell
import Ui

FocusScope {
    id: bar

    required property ClassModel shownClass
    required property list<string> groups
    required property string current
    required property bool kiosk
    required property int margin

    signal chosen(section: string)
    signal classChosen
    signal syncRequested
    signal kioskClosed

    ScrollArea {
        anchors.fill: parent
        contentHeight: column.height + bar.margin

        ColumnLayout {
            id: column

            spacing: Metrics.px(2)
            width: parent.width - x - Metrics.px(10)
            x: bar.margin
            y: Metrics.px(4)

            Button {
                Layout.bottomMargin: Metrics.px(4)
                Layout.fillWidth: true
                horizontalPadding: Metrics.px(6)
                primary: true
                size: 16
                symbol: "sync"
                text: qsTr("Sync with the stick")

                onClicked: bar.syncRequested()
            }

            GroupChoice {
                Layout.bottomMargin: Metrics.px(4)
                Layout.fillWidth: true
                chosen: bar.shownClass.name
                fill: Theme.skin.surface
                groups: bar.groups
                size: 16
                visible: bar.groups.length > 0

                onPicked: name => {
                    bar.shownClass.choose(name);
                    bar.classChosen();
                }
            }

            Entry {
                emoji: "📊"
                section: "week"
                text: qsTr("This week")
            }

            Entry {
                emoji: "📌"
                section: "work"
                text: qsTr("Set work")
                visible: bar.groups.length > 0
            }

            Entry {
                emoji: "🐯"
                section: "children"
                text: qsTr("Children")
            }

            Entry {
                emoji: "⏳"
                section: "time"
                text: qsTr("Playing time")
            }

            Entry {
                emoji: "🏫"
                section: "settings"
                text: qsTr("Class settings")
                visible: bar.groups.length > 0
            }

            Entry {
                emoji: "📋"
                section: "list"
                text: qsTr("Add a class list")
            }

            Entry {
                emoji: "💾"
                section: "backups"
                text: qsTr("Stick and backups")
            }

            Entry {
                emoji: "🧩"
                section: "play"
                text: qsTr("Games")
            }

            Entry {
                emoji: "🔒"
                section: "computer"
                text: qsTr("This computer")
            }

            Button {
                Layout.fillWidth: true
                Layout.topMargin: Metrics.px(4)
                ink: Theme.skin.danger
                size: 16
                text: qsTr("Close the kiosk")
                visible: bar.kiosk

                onClicked: bar.kioskClosed()
            }
        }
    }

    component Entry: Pressable {
        id: entry

        required property string section
        required property string emoji
        readonly property bool selected: bar.current === section

        Accessible.role: Accessible.PageTab
        Accessible.selected: selected
        Layout.fillWidth: true
        horizontalPadding: Metrics.px(10)

        background: Rectangle {
            border.color: entry.selected ? Theme.skin.accent : "transparent"
            border.width: Metrics.px(2)
            color: entry.selected || entry.hovered ? Theme.skin.surface : "transparent"
            radius: entry.radius
        }
        contentItem: RowLayout {
            spacing: Metrics.px(8)

            Emoji {
                size: Metrics.px(20)
                text: entry.emoji
            }

            Label {
                Accessible.ignored: true
                Layout.fillWidth: true
                text: entry.text
                weight: entry.selected ? Font.ExtraBold : Font.DemiBold
            }
        }

        Keys.onDownPressed: nextItemInFocusChain(true).forceActiveFocus()
        Keys.onUpPressed: nextItemInFocusChain(false).forceActiveFocus()
        onClicked: bar.chosen(section)
    }
}
