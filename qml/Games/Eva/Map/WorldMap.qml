pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import GameKit
import Ratna.Eva
import Ui

// Fills the play area. As a popup, it stops the clock and holds the keyboard.
T.Popup {
    id: map

    required property EvaModel game

    signal chosen(levelId: string)
    signal modesRequested

    anchors.centerIn: parent
    closePolicy: T.Popup.CloseOnEscape
    focus: true
    height: parent.height
    modal: true
    padding: Metrics.px(8)
    parent: T.Overlay.overlay
    popupType: T.Popup.Item
    width: Math.min(parent.width, Metrics.font(500))

    background: Rectangle {
        gradient: Gradient {
            GradientStop {
                position: 0
                color: "#0a0a30"
            }
            GradientStop {
                position: 1
                color: "#3a1268"
            }
        }

        Shadow {}

        StarField {
            anchors.fill: parent
        }

        TranslucentBorder {}
    }
    contentItem: Item {
        Accessible.name: heading.text
        Accessible.role: Accessible.Dialog

        RowLayout {
            id: header

            spacing: Metrics.px(4)
            width: parent.width

            HomeButton {}

            EmojiParagraph {
                id: heading

                Accessible.role: Accessible.Heading
                color: "white"
                size: Metrics.crowded ? 15 : Metrics.narrow ? 22 : 26
                words: qsTr("🗺️ Crystal World")
                weight: Font.ExtraBold
            }

            IconButton {
                symbol: "close"
                text: qsTr("Close")

                onClicked: map.close()
            }

            PlayerButton {}
        }

        ScrollArea {
            id: scroller

            anchors.fill: parent
            anchors.topMargin: header.height + Metrics.px(6)
            contentHeight: chapters.height

            ColumnLayout {
                id: chapters

                height: Math.max(implicitHeight, scroller.height)
                spacing: Metrics.px(6)
                width: parent.width

                Repeater {
                    model: map.game.chapters

                    MapChapter {
                        Layout.fillHeight: true
                        Layout.fillWidth: true
                        currentId: map.game.level.id
                        showing: map.visible

                        onChosen: levelId => {
                            map.close();
                            map.chosen(levelId);
                        }
                    }
                }
            }
        }

        TapGuard {
            id: tapGuard
        }
    }

    onAboutToShow: tapGuard.raise()
}
