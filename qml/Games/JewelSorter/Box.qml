pragma ComponentBehavior: Bound
import QtQuick
import Ratna.JewelSorter
import Ui

Pressable {
    id: bin

    required property int index
    required property LessonView lesson
    required property bool lifted
    required property bool small
    required property int room
    required property int sampleSize
    readonly property color tint: examples.length ? Themes.sample : Lessons.boxColor(lesson.idea, index)
    readonly property BoxView box: lesson.boxes[index]
    readonly property list<ExampleView> examples: box.examples
    readonly property bool secret: lesson.kind === LessonKind.SECRET
    readonly property bool byColor: lesson.idea === "color" || lesson.idea === "warmth"
    // Wide enough for its jewels to stand in one line.
    readonly property bool roomy: width > 4.4 * sampleSize
    readonly property real nestSize: Math.min(room * (roomy || secret ? 0.55 : 0.4), width * 0.24)
    readonly property list<string> words: box.wanted.map(clue => Lessons.translated(clue.name))
    property real lift: lifted ? Metrics.px(8) : 0

    // The middle of the nth jewel in it, in the field's coordinates. They gather round the picture.
    function nest(rank: int): point {
        if (secret)
            return Qt.point(x + width / 2 + (rank - 1) * nestSize * 1.05, y - lift + (room + height) / 2 - Metrics.px(4));
        const across = roomy ? [-1, 1, -1.9, 1.9, -2.8][rank] : [-1, 1, -1, 1, -1][rank], down = roomy ? 0.1 : [0.66, 0.66, 0.05, 0.05, -0.56][rank];
        const reach = Math.min(sample.width / 2 + nestSize * 0.5, (width - nestSize - Metrics.px(8)) / (roomy ? 5.6 : 2));
        return Qt.point(x + width / 2 + across * reach, y - lift + room / 2 + Metrics.px(3) + down * room / 2);
    }

    function glow(): void {
        pulse.restart();
    }

    radius: Metrics.px(20)
    text: qsTr("Box: %1").arg(Lessons.boxName(lesson, box))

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

        Row {
            id: sample

            anchors.horizontalCenter: parent.horizontalCenter
            y: Math.round((bin.room - height) / 2) + Metrics.px(5)

            Loader {
                active: bin.examples.length === 0
                visible: active

                sourceComponent: Sample {
                    box: bin.index
                    clue: bin.box.wanted[0].id
                    idea: bin.lesson.idea
                    width: bin.sampleSize
                }
            }

            Repeater {
                model: bin.examples

                Example {
                    width: Math.min(bin.sampleSize, Math.floor((bin.width - Metrics.px(8)) / bin.examples.length))
                }
            }
        }

        Column {
            anchors {
                bottom: parent.bottom
                bottomMargin: Metrics.px(5)
                horizontalCenter: parent.horizontalCenter
            }
            spacing: -Metrics.px(bin.small ? 3 : 2)
            visible: !bin.secret
            width: bin.width - Metrics.px(18)

            Line {
                id: label

                size: bin.words[1] ? (bin.small ? 13 : 16) : bin.small ? 15 : 20
                text: bin.words[0]
                weight: Font.ExtraBold
            }

            Line {
                color: bin.words[1] ? Theme.skin.text : Theme.skin.mutedText
                size: bin.words[1] ? label.size : bin.small ? 11.5 : 14
                text: bin.words[1] ? `+ ${bin.words[1]}` : qsTr("Match this clue.")
                weight: bin.words[1] ? Font.ExtraBold : Font.Medium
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
