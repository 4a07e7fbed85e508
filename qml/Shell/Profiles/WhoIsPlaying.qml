pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import GameKit
import Ratna.Shell
import Shell
import Ui

// A class's faces, in the order of its register.
FullScreenCover {
    id: cover

    required property ProfilesModel profiles
    required property bool kiosk
    property string group: profiles.current.group || (profiles.groups[0] ?? "")
    readonly property int margin: Metrics.px(Metrics.narrow ? 8 : 16)

    signal chosen(profileId: string)
    signal guestChosen

    function look(): void {
        found.showClass(profiles, group, search.text);
    }

    title: qsTr("Who is playing?")

    Component.onCompleted: look()
    onGroupChanged: {
        look();
        faces.positionViewAtBeginning();
    }

    Connections {
        function onChanged(): void {
            if (cover.group && !Array.from(cover.profiles.groups).includes(cover.group))
                cover.group = cover.profiles.groups[0] ?? "";
            cover.look();
        }

        target: cover.profiles
    }

    ScrollArea {
        id: scroller

        anchors.fill: parent
        contentHeight: column.height + 2 * cover.margin

        ColumnLayout {
            id: column

            height: Math.max(implicitHeight, scroller.height - 2 * cover.margin)
            spacing: Metrics.px(8)
            width: parent.width - 2 * cover.margin
            x: cover.margin
            y: cover.margin

            AdaptiveRow {
                Heading {
                    color: Theme.gold
                    size: Metrics.narrow ? 21 : 32
                    text: cover.title
                }

                RowLayout {
                    Layout.fillWidth: false

                    LanguageButton {}

                    SpeakButton {
                        fill: Theme.fair.surface
                        inDialog: true
                        lines: [cover.title, prompt.text]
                    }

                    IconButton {
                        fill: Theme.fair.surface
                        symbol: "lock"
                        text: qsTr("Grown-ups' corner")

                        onClicked: Navigation.open(Navigation.Admin)
                    }
                }
            }

            AdaptiveRow {
                spacing: Metrics.px(10)
                stacked: cover.width < Metrics.font(700)

                Flow {
                    Layout.alignment: Qt.AlignBottom
                    Layout.fillWidth: true
                    Layout.preferredWidth: 2
                    spacing: Metrics.px(6)

                    GroupChoice {
                        chosen: cover.group
                        groups: cover.profiles.groups
                        width: Math.min(implicitWidth, column.width)

                        onPicked: name => cover.group = name
                    }

                    Button {
                        fill: Theme.fair.surface
                        symbol: "person"
                        text: qsTr("Play as a guest")
                        visible: cover.kiosk

                        onClicked: cover.guestChosen()
                    }
                }

                LabeledField {
                    id: search

                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    input.focus: true
                    label: qsTr("Find your name or roll number")

                    onAccepted: if (found.count === 1)
                        cover.chosen(found.ids()[0])
                    onTextChanged: {
                        cover.look();
                        abandoned.restart();
                    }
                    Keys.onDownPressed: faces.currentItem?.forceActiveFocus()

                    // So that the next child sees everyone.
                    Timer {
                        id: abandoned

                        interval: 45000

                        onTriggered: search.text = ""
                    }
                }
            }

            Paragraph {
                id: prompt

                color: "white"
                horizontalAlignment: Text.AlignLeft
                text: found.count === 0 && search.text !== "" ? qsTr("Nobody here has that name.") : qsTr("Find your animal, and tap it.")
                weight: Font.Bold
            }

            GridView {
                id: faces

                Accessible.name: cover.title
                Accessible.role: Accessible.List
                Layout.fillHeight: true
                Layout.fillWidth: true
                Layout.preferredHeight: cellHeight * 2
                boundsBehavior: Flickable.StopAtBounds
                cellHeight: Metrics.px(22) + Metrics.font(68)
                cellWidth: Math.floor(width / Math.max(1, Math.floor(width / Metrics.font(168))))
                clip: true
                keyNavigationEnabled: true
                model: PlayerListModel {
                    id: found
                }

                T.ScrollIndicator.vertical: ScrollMark {}
                delegate: ProfileRow {
                    required property int index
                    required property PlayerInfo record

                    brief: true
                    height: faces.cellHeight
                    profile: record
                    width: faces.cellWidth

                    onActiveFocusChanged: if (activeFocus)
                        faces.currentIndex = index
                    onChosen: cover.chosen(profile.id)
                }
            }
        }
    }
}
