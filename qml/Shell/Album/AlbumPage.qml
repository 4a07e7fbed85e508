pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import GameKit
import Ratna.Album
import Ratna.Shell
import Shell
import Ui

// The sticker album. It fills the window, over whatever opened it.
T.Popup {
    id: root

    required property AlbumModel album
    required property GamesModel games
    readonly property list<PageRow> pages: album.pages
    property int turnedTo: 0
    readonly property PageRow page: pages[Math.min(turnedTo, pages.length - 1)] ?? null
    property StickerButton picked: null
    readonly property string invitation: qsTr("Play, and find stickers! Tap any one.")
    readonly property string line: picked?.line ?? invitation

    function turnTo(index: int): void {
        picked = null;
        turnedTo = index;
        Audio.sound.play("slide");
    }

    function pick(button: StickerButton): void {
        picked = button;
        hand.performed();
        Audio.sound.play(button.sticker.found ? "hint" : "pick");
        speaker.narration.say([line], false);
    }

    closePolicy: T.Popup.NoAutoClose
    focus: true
    height: parent?.height ?? 0
    modal: true
    parent: T.Overlay.overlay
    popupType: T.Popup.Item
    width: parent?.width ?? 0

    background: Rectangle {
        color: "#140838"
    }
    contentItem: FocusScope {
        function moveFocus(forward: bool): void {
            Window.activeFocusItem?.nextItemInFocusChain(forward).forceActiveFocus();
        }

        Accessible.name: title.text
        Accessible.role: Accessible.Dialog
        focus: true

        Keys.onEscapePressed: root.close()
        Keys.onLeftPressed: moveFocus(false)
        Keys.onRightPressed: moveFocus(true)

        // On a wide window the tabs share a row with the buttons, and leave the stickers more room.
        GridLayout {
            id: layout

            readonly property bool wide: root.width >= Metrics.px(660) + Metrics.font(200)

            anchors.fill: parent
            anchors.margins: Metrics.px(Metrics.narrow ? 8 : 14)
            anchors.topMargin: Metrics.px(8)
            columns: 3
            rowSpacing: 0

            RowLayout {
                Layout.columnSpan: layout.wide ? 1 : 2
                Layout.fillWidth: true
                Layout.preferredWidth: layout.wide ? 1 : -1
                spacing: Metrics.px(8)

                HomeButton {}

                Label {
                    id: title

                    Accessible.role: Accessible.Heading
                    Layout.fillWidth: true
                    color: Theme.gold
                    size: Metrics.narrow ? 18 : 26
                    text: qsTr("Sticker album")
                    visible: !Metrics.crowded
                    weight: Font.ExtraBold
                }
            }

            Row {
                id: tabs

                Layout.alignment: Qt.AlignHCenter | Qt.AlignBottom
                Layout.column: layout.wide ? 1 : 0
                Layout.columnSpan: layout.wide ? 1 : 3
                Layout.row: layout.wide ? 0 : 1
                Layout.topMargin: layout.wide ? 0 : Metrics.px(6)
                spacing: Metrics.px(4)

                Repeater {
                    model: root.pages

                    AlbumTab {
                        required property int index
                        required property PageRow modelData

                        current: modelData === root.page
                        page: modelData
                        width: Metrics.px(Metrics.narrow ? 58 : 78)

                        onClicked: root.turnTo(index)
                    }
                }
            }

            RowLayout {
                Layout.alignment: Qt.AlignRight
                Layout.column: 2
                Layout.fillWidth: layout.wide
                Layout.preferredWidth: layout.wide ? 1 : -1
                Layout.row: 0

                Item {
                    Layout.fillWidth: true
                    visible: layout.wide
                }

                SpeakButton {
                    id: speaker

                    // A touch speaks for itself, since the same sticker may be touched again.
                    automatic: root.picked === null
                    inDialog: true
                    lines: [root.line]
                }

                IconButton {
                    symbol: "help"
                    text: qsTr("How to play")

                    onClicked: help.open()
                }

                PlayerButton {}
            }

            // A new sheet for each page, so that no sticker is ever asked of the wrong game.
            Repeater {
                id: sheets

                property AlbumSheet sheet: null

                model: root.page ? [root.page] : []

                onItemAdded: (index, item) => sheet = item as AlbumSheet

                AlbumSheet {
                    required property PageRow modelData

                    Layout.column: 0
                    Layout.columnSpan: 3
                    Layout.fillHeight: true
                    Layout.fillWidth: true
                    Layout.row: 2
                    line: root.line
                    page: modelData
                    picked: root.picked

                    onPlayRequested: {
                        root.close();
                        root.games.open(page.id);
                    }
                    onTouched: button => root.pick(button)
                }
            }
        }

        TapGuard {
            id: tapGuard
        }
    }

    onAboutToShow: {
        Speech.stop();
        picked = null;
        album.refresh();
        tapGuard.raise();
    }
    onOpened: tabs.children[Math.min(turnedTo, pages.length - 1)]?.forceActiveFocus()

    Demonstration {
        id: hand

        inDialog: true
        main: true
        mechanic: "sticker"
        relevant: root.activeFocus
        target: sheets.sheet?.firstSticker ?? null
        // Until a sticker is touched, the speaker button says the same line.
        voiced: root.picked !== null
        words: root.invitation
    }

    LazyDialog {
        id: help

        HelpSheet {
            guide: HelpContent {
                keys: []

                HelpStep {
                    pictures: ["hand", "→", "🦚"]
                    words: root.invitation
                }
            }
        }
    }

    Shortcut {
        enabled: root.activeFocus
        sequence: "F1"

        onActivated: help.open()
    }

    Connections {
        function onHomeRequested(): void {
            root.close();
        }

        target: Navigation
    }
}
