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
    required property bool turnPassed
    readonly property bool roomy: width >= Metrics.font(kiosk ? 900 : 720)
    property string group: profiles.current.group || (profiles.groups[0] ?? "")
    readonly property int margin: Metrics.px(Metrics.narrow ? 8 : 16)

    signal chosen(profileId: string)
    signal guestChosen

    function look(): void {
        found.showClass(profiles, group, search.text);
        Player.settings.speakTo(group);
    }

    function toggleSearch(): void {
        search.text = "";
        search.visible = !search.visible;
        (search.visible ? search.input : faces).forceActiveFocus();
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
            spacing: Metrics.px(4)
            width: parent.width - 2 * cover.margin
            x: cover.margin
            y: cover.margin

            GridLayout {
                columnSpacing: Metrics.px(10)
                columns: cover.roomy ? 3 : Metrics.crowded ? 1 : 2

                Heading {
                    color: Theme.gold
                    size: Metrics.narrow ? 21 : 30
                    text: cover.title
                }

                RowLayout {
                    Layout.column: cover.roomy ? 1 : 0
                    Layout.columnSpan: cover.roomy ? 1 : parent.columns
                    Layout.fillWidth: !cover.roomy
                    Layout.row: cover.roomy ? 0 : 2

                    GroupChoice {
                        Layout.fillWidth: true
                        Layout.maximumWidth: Math.min(Math.ceil(implicitWidth), Metrics.font(220))
                        chosen: cover.group
                        groups: cover.profiles.groups
                        offersNoClass: cover.profiles.anyWithoutClass

                        onPicked: name => cover.group = name
                    }

                    Button {
                        Layout.fillWidth: true
                        Layout.maximumWidth: Math.ceil(implicitWidth)
                        fill: Theme.fair.surface
                        symbol: "person"
                        text: qsTr("Play as a guest")
                        visible: cover.kiosk

                        onClicked: cover.guestChosen()
                    }

                    IconButton {
                        fill: Theme.fair.surface
                        symbol: "search"
                        text: qsTr("Find a name")

                        onClicked: cover.toggleSearch()
                    }
                }

                RowLayout {
                    Layout.column: parent.columns - 1
                    Layout.fillWidth: false
                    Layout.row: Metrics.crowded ? 1 : 0

                    LanguageButton {}

                    SpeakButton {
                        fill: Theme.fair.surface
                        inDialog: true
                        lines: [cover.turnPassed ? qsTr("Well played! Now it is the next player's turn.") : cover.title, qsTr("Find your picture, and tap it.")]
                    }

                    IconButton {
                        fill: Theme.fair.surface
                        symbol: "lock"
                        text: qsTr("Grown-ups' corner")

                        onClicked: Navigation.open(Navigation.Admin)
                    }
                }
            }

            LabeledField {
                id: search

                label: qsTr("Find your name or roll number")
                visible: false

                Keys.onDownPressed: faces.forceActiveFocus()
                onAccepted: if (found.count === 1)
                    (faces.itemAtIndex(0) as Face).ask()
                onTextChanged: {
                    cover.look();
                    abandoned.restart();
                }

                // So that the next child sees everyone.
                Timer {
                    id: abandoned

                    interval: 45000

                    onTriggered: if (search.visible)
                        cover.toggleSearch()
                }
            }

            Paragraph {
                color: "white"
                horizontalAlignment: Text.AlignLeft
                text: {
                    if (found.count === 0 && search.text !== "")
                        return qsTr("Nobody here has that name.");
                    return (cover.turnPassed ? qsTr("Well played! Now it is the next player's turn.") + " " : "") + qsTr("Find your picture, and tap it.");
                }
                weight: Font.Bold
            }

            GridView {
                id: faces

                readonly property size least: Qt.size(Metrics.font(100), Metrics.font(86))
                readonly property int most: Math.max(1, Math.floor(width / least.width))
                // The fewest at which everyone is in view, in tiles that are not too flat.
                readonly property int columns: Array.from({
                    length: most
                }, (_, less) => less + 1).find(across => across * Metrics.px(220) >= width && height / Math.ceil(found.count / across) >= Math.max(least.height, 0.8 * width / across)) ?? most

                Accessible.name: cover.title
                Accessible.role: Accessible.List
                Layout.fillHeight: true
                Layout.fillWidth: true
                Layout.preferredHeight: 2 * least.height
                boundsBehavior: Flickable.StopAtBounds
                cellHeight: Math.floor(Math.max(least.height, Math.min(cellWidth, height / Math.ceil(Math.max(1, found.count) / columns))))
                cellWidth: Math.floor(width / columns)
                clip: true
                focus: true
                keyNavigationEnabled: true
                model: PlayerListModel {
                    id: found
                }

                T.ScrollIndicator.vertical: ScrollMark {}
                delegate: Face {}

                // Typing begins a search.
                Keys.onPressed: event => {
                    event.accepted = event.text > " " && event.key !== Qt.Key_Delete && !search.visible;
                    if (event.accepted) {
                        cover.toggleSearch();
                        search.text = event.text;
                    }
                }
            }
        }
    }

    IsThisYou {
        id: question

        onConfirmed: cover.chosen(profileId)
    }

    component Face: FocusScope {
        id: face

        required property int index
        required property PlayerInfo record

        function ask(): void {
            question.ask(record);
        }

        height: faces.cellHeight
        width: faces.cellWidth

        onActiveFocusChanged: if (activeFocus)
            faces.currentIndex = index

        FaceTile {
            anchors.fill: parent
            anchors.margins: Metrics.px(4)
            focus: true
            player: face.record

            onClicked: face.ask()
        }
    }
}
