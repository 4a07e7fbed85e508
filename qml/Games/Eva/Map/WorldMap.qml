pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import GameKit
import Games.Eva
import Ratna.Eva
import Ui

// Fills the window. As a popup, it stops the clock and holds the keyboard.
T.Popup {
    id: map

    required property EvaModel game
    readonly property string modesName: qsTr("Zen and Expeditions")
    readonly property bool roomy: width >= Metrics.font(760)

    signal chosen(levelId: string)
    signal modesRequested

    function leaveForLevel(levelId: string): void {
        close();
        chosen(levelId);
    }

    function leaveForModes(): void {
        close();
        modesRequested();
    }

    closePolicy: T.Popup.CloseOnEscape
    focus: true
    height: parent.height
    modal: true
    parent: T.Overlay.overlay
    popupType: T.Popup.Item
    width: parent.width

    background: Rectangle {
        color: MapColors.dusk
    }
    contentItem: Item {
        Accessible.name: heading.words
        Accessible.role: Accessible.Dialog

        Rectangle {
            id: bar

            height: header.height + 2 * header.y
            width: parent.width

            gradient: Gradient {
                GradientStop {
                    position: 0
                    color: MapColors.navy
                }
                GradientStop {
                    position: 1
                    color: MapColors.purple
                }
            }

            RowLayout {
                id: header

                spacing: Metrics.px(Metrics.narrow ? 3 : 8)
                width: parent.width - 2 * x
                x: Metrics.px(Metrics.narrow ? 5 : 8)
                y: Metrics.px(6)

                HomeButton {}

                EmojiParagraph {
                    id: heading

                    Accessible.role: Accessible.Heading
                    color: "white"
                    horizontalAlignment: Text.AlignLeft
                    leftPadding: Metrics.px(2)
                    size: Metrics.crowded ? 12 : Metrics.narrow || Metrics.textScale > 1 ? 18 : 26
                    weight: Font.ExtraBold
                    words: qsTr("🗺️ Crystal World")
                }

                Button {
                    primary: true
                    radius: height / 2
                    symbol: "more"
                    text: map.modesName
                    visible: map.roomy

                    onClicked: map.leaveForModes()
                }

                IconButton {
                    primary: true
                    symbol: "more"
                    text: map.modesName
                    visible: !map.roomy

                    onClicked: map.leaveForModes()
                }

                IconButton {
                    symbol: "close"
                    text: qsTr("Close")

                    onClicked: map.close()
                }

                PlayerButton {}
            }

            Rectangle {
                anchors.bottom: parent.bottom
                color: Theme.skin.edge
                height: Metrics.px(1)
                width: parent.width
            }
        }

        // Built at each opening: while closed it holds no pictures, and follows no moves.
        Loader {
            id: road

            readonly property MapJourney journey: item as MapJourney

            active: false
            anchors.fill: parent
            anchors.topMargin: bar.height
            focus: true

            sourceComponent: MapJourney {
                game: map.game
                height: road.height
                modesName: map.modesName
                width: road.width

                onChosen: levelId => map.leaveForLevel(levelId)
                onModesRequested: map.leaveForModes()
            }
        }

        MapShortcut {
            readonly property real offset: road.journey ? road.journey.nextY - road.journey.contentY : NaN

            anchors.bottom: parent.bottom
            anchors.margins: Metrics.px(14)
            anchors.right: parent.right
            below: offset > 0
            level: road.journey?.next ?? 0
            visible: offset < 0 || offset > road.height

            onClicked: road.journey.goToNext()
        }

        TapGuard {
            id: tapGuard
        }
    }

    onAboutToShow: tapGuard.raise()
    onClosed: road.active = false
    onOpened: {
        road.active = true;
        road.forceActiveFocus();
    }
}
