import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.Game
import Shell
import Ui

// One game's card on the hub. All of it is one button.
Pressable {
    id: stall

    required property string folder
    required property Summary summary
    required property bool upright
    readonly property GameCard card: art.card
    readonly property int roof: Metrics.px(upright ? 50 : 32)
    readonly property int overhang: Metrics.px(6)
    // Not by a pointer that only passes over it.
    readonly property bool pointedAt: visualFocus || (hovered && linger.lingered)
    property real lift: down ? -2 : hovered ? 5 : 0

    Accessible.description: `${card?.teaches} ${card?.progress}`
    Accessible.name: `${card?.title}: ${text}`
    bottomPadding: Metrics.px(upright ? 14 : 10)
    horizontalPadding: overhang + Metrics.px(upright ? 12 : 10)
    radius: Metrics.px(20)
    text: summary.started ? qsTr("Continue") : qsTr("Play")
    topPadding: upright ? roof * 0.6 : roof + Metrics.px(6)

    onHoveredChanged: linger.lingered = false

    background: Panel {
        anchors.fill: parent
        anchors.leftMargin: stall.overhang
        anchors.rightMargin: stall.overhang
        anchors.topMargin: stall.roof * 0.2
        radius: Metrics.px(18)

        TranslucentBorder {
            border.color: stall.hovered ? Theme.gold : "#80ffd45e"
            border.width: Metrics.px(2)
        }
    }
    contentItem: GridLayout {
        columnSpacing: Metrics.px(12)
        columns: stall.upright || Metrics.crowded ? 1 : 2
        rowSpacing: Metrics.px(8)

        Rectangle {
            Layout.fillHeight: !stall.upright
            Layout.fillWidth: stall.upright || Metrics.crowded
            Layout.preferredHeight: Metrics.px(!stall.upright ? 116 : Metrics.low ? 150 : 184)
            Layout.preferredWidth: Math.min(stall.width * 0.34, Metrics.px(140))
            radius: Metrics.px(14)

            gradient: Gradient {
                GradientStop {
                    position: 0
                    color: stall.card?.backdrop ?? "black"
                }
                GradientStop {
                    position: 1
                    color: stall.card?.backdropEnd ?? "black"
                }
            }

            TranslucentBorder {}

            CardLoader {
                id: art

                anchors.centerIn: parent
                anchors.verticalCenterOffset: stall.upright ? stall.roof * 0.2 : 0
                folder: stall.folder
                height: width
                scale: 1 + stall.lift / 100
                summary: stall.summary
                width: Math.min(parent.width, parent.height - 2 * anchors.verticalCenterOffset) - Metrics.px(16)
            }
        }

        ColumnLayout {
            spacing: Metrics.px(stall.upright ? 4 : 1)

            Line {
                Layout.preferredHeight: Metrics.font(30)
                color: "white"
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 12
                wrapMode: Text.NoWrap
                size: stall.upright ? 22 : 20
                words: stall.card?.title ?? ""
                weight: Font.ExtraBold
            }

            Line {
                Layout.preferredHeight: Metrics.font(24)
                Layout.topMargin: -Metrics.px(6)
                color: "white"
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 12
                size: 17
                visible: stall.card?.localTitle !== stall.card?.title
                weight: Font.Bold
                words: stall.card?.localTitle ?? ""
                wrapMode: Text.NoWrap
            }

            Line {
                Layout.fillHeight: true
                words: stall.card?.teaches ?? ""
                verticalAlignment: Text.AlignTop
            }

            Line {
                color: Theme.gold
                words: stall.card?.progress ?? ""
                weight: Font.Bold
            }

            ProgressMeter {
                Layout.fillWidth: true
                fraction: stall.summary.done / Math.max(1, stall.summary.total)
                opacity: stall.summary.total > 0 ? 1 : 0
                visible: stall.upright || opacity > 0
            }

            Rectangle {
                Layout.fillWidth: true
                Layout.topMargin: Metrics.px(6)
                implicitHeight: action.height + Metrics.px(stall.upright ? 18 : 10)
                radius: height / 2
                scale: stall.down ? 0.96 : 1

                gradient: Gradient {
                    GradientStop {
                        position: 0
                        color: Theme.fair.accent
                    }
                    GradientStop {
                        position: 1
                        color: Theme.fair.accentEnd
                    }
                }

                TranslucentBorder {
                    border.color: "#ffd45e"
                    border.width: Metrics.px(2)
                }

                Line {
                    id: action

                    anchors.centerIn: parent
                    color: Theme.fair.accentText
                    leftPadding: play.width + Metrics.px(4)
                    size: 18
                    words: stall.text
                    weight: Font.ExtraBold

                    Icon {
                        id: play

                        anchors.verticalCenter: parent.verticalCenter
                        color: Theme.fair.accentText
                        implicitHeight: Metrics.px(20)
                        name: "play"
                    }
                }
            }
        }
    }
    Timer {
        id: linger

        property bool lingered: false

        interval: 600
        // A mouse that only happens to lie here must not cut the welcome short.
        running: stall.hovered && !lingered && !Speech.words && !Speech.waiting.length

        onTriggered: lingered = true
    }

    Behavior on lift {
        NumberAnimation {
            duration: Motion.ms(140)
        }
    }

    Awning {
        color: stall.card?.awning ?? "red"
        height: stall.roof
        stripes: stall.upright ? 7 : 11
        width: parent.width
        z: 0.5
    }

    component Line: EmojiParagraph {
        Accessible.ignored: true
        horizontalAlignment: Text.AlignLeft
        size: 14.5
    }
}
