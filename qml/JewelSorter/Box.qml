import QtQuick
import Common

Pressable {
    id: bin

    required property int index
    required property var level
    required property bool lifted
    required property bool small
    required property int room
    required property int sampleSize
    readonly property color tint: Lessons.boxColor(level.rule, index)
    readonly property bool byColor: level.rule === "color" || level.rule === "warmth"
    readonly property real nestSize: Math.min(room * 0.42, width * 0.24)
    property real lift: lifted ? Metrics.px(8) : 0

    // The middle of the nth jewel in it, in the field's coordinates. They gather round the picture.
    function nest(rank: int): point {
        const across = [-1, 1, -1, 1, 0][rank], down = [0.55, 0.55, -0.4, -0.4, -0.8][rank];
        const reach = Math.min(sample.width / 2 + nestSize * 0.5, (width - nestSize) / 2 - Metrics.px(2));
        return Qt.point(x + width / 2 + across * reach, y - lift + room / 2 + Metrics.px(3) + down * room / 2);
    }

    function glow(): void {
        pulse.restart();
    }

    radius: Metrics.px(20)
    text: qsTr("Box: %1").arg(label.text)

    background: Rectangle {
        border.color: bin.tint
        border.width: Metrics.px(bin.lifted ? 6 : 4)
        color: Qt.tint(Theme.skin.surface, Qt.alpha(bin.tint, (bin.byColor ? 0.3 : 0.08) + (bin.lifted ? 0.12 : 0)))
        height: bin.height
        radius: bin.radius
        y: -bin.lift

        Rectangle {
            anchors.fill: parent
            anchors.margins: -Metrics.px(8)
            border.color: "#30c878"
            border.width: Metrics.px(3)
            color: "#8c7df0b0"
            objectName: "glow"
            radius: bin.radius + Metrics.px(8)
            visible: pulse.running
            z: -1

            SequentialAnimation on opacity {
                id: pulse

                loops: 2
                running: false

                NumberAnimation {
                    duration: 400
                    from: Motion.reduced ? 1 : 0.2
                    to: 1
                }
                NumberAnimation {
                    duration: 400
                    to: Motion.reduced ? 1 : 0.2
                }
            }
        }

        Sample {
            id: sample

            anchors.horizontalCenter: parent.horizontalCenter
            box: bin.index
            level: bin.level
            width: bin.sampleSize
            y: Math.round((bin.room - height) / 2) + Metrics.px(5)
        }

        Column {
            anchors {
                bottom: parent.bottom
                bottomMargin: Metrics.px(5)
                horizontalCenter: parent.horizontalCenter
            }
            spacing: -Metrics.px(bin.small ? 3 : 2)
            width: bin.width - Metrics.px(14)

            Line {
                id: label

                size: bin.small ? 15 : 20
                text: Lessons.clues[bin.level.clues[bin.index]]
                weight: Font.ExtraBold
            }

            Line {
                color: Theme.skin.mutedText
                size: bin.small ? 11.5 : 14
                text: qsTr("Match this clue.")
            }
        }
    }
    Behavior on lift {
        NumberAnimation {
            duration: Motion.ms(120)
        }
    }

    component Line: Label {
        Accessible.ignored: true
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter
        minimumPixelSize: 9
        width: parent.width
        wrapMode: Text.NoWrap
    }
}
