import QtQuick
import Ratna.JewelSorter
import Ui

// A box, who opens wide for a piece, gulps a right one and cheers. Its sign is on its belly.
Pressable {
    id: gulper

    required property int index
    required property Sign modelData
    required property bool eager
    required property bool celebrating
    readonly property real headHeight: Math.round(width * 0.65)
    // In the parent's coordinates.
    readonly property point mouth: Qt.point(x + width / 2, y + headHeight * 0.75)
    readonly property point belly: Qt.point(x + width / 2, y + sign.y + sign.height / 3)
    readonly property bool speaking: Speech.words !== "" && modelData.said.some(words => Phrasing.written(words) === Speech.words)
    property string reaction
    readonly property string mood: reaction || (celebrating ? "cheer" : eager || speaking ? "eager" : "calm")
    property real bounce: 0

    function react(rightly: bool): void {
        reaction = rightly ? "gulp" : "puzzled";
        passing.restart();
    }

    radius: width * 0.16
    text: qsTr("Box: %1").arg(Phrasing.written(modelData.name))

    background: Item {
        transform: Scale {
            origin.x: gulper.width / 2
            origin.y: gulper.height
            xScale: 1 - 0.06 * Math.sin(gulper.bounce)
            yScale: 1 + 0.08 * Math.sin(gulper.bounce)
        }

        Rectangle {
            anchors.fill: parent
            anchors.topMargin: gulper.headHeight * 0.62
            border.color: ["#c23350", "#3a55c4", "#d18f00"][gulper.index]
            border.width: gulper.width * 0.04
            bottomLeftRadius: gulper.radius
            bottomRightRadius: gulper.radius
            color: ["#f5566c", "#5b7cf7", "#ffc531"][gulper.index]
        }

        Picture {
            height: gulper.headHeight
            source: `art/gulper-${gulper.index}.svg`
            width: parent.width

            Picture {
                anchors.fill: parent
                source: `art/mood-${gulper.mood}.svg`
            }
        }

        Rectangle {
            id: sign

            anchors.fill: parent
            anchors.margins: Math.round(gulper.width * 0.065)
            anchors.topMargin: gulper.headHeight
            color: "#fffdf8"
            radius: gulper.radius * 0.65

            FaceView {
                anchors.fill: parent
                anchors.margins: sign.height * 0.08
                anchors.bottomMargin: label.visible ? label.height : anchors.margins
                face: gulper.modelData.face
            }

            Label {
                id: label

                Accessible.ignored: true
                anchors.bottom: parent.bottom
                anchors.horizontalCenter: parent.horizontalCenter
                font.pixelSize: Math.max(minimumPixelSize, Math.min(Metrics.font(24), 0.6 * height))
                font.wordSpacing: 1
                fontSizeMode: Text.Fit
                height: Math.round(sign.height * 0.33)
                horizontalAlignment: Text.AlignHCenter
                lineHeight: 0.7
                minimumPixelSize: 8
                text: Phrasing.written(gulper.modelData.name)
                visible: gulper.modelData.labelled
                weight: Font.ExtraBold
                width: parent.width - Metrics.px(4)
            }
        }
    }

    NumberAnimation on bounce {
        id: bouncing

        duration: 420
        from: 0
        running: false
        to: 2 * Math.PI
    }

    onMoodChanged: if (!Motion.reduced && mood !== "calm")
        bouncing.restart()

    Timer {
        id: passing

        interval: gulper.reaction === "gulp" ? 520 : 1100

        onTriggered: {
            gulper.reaction = gulper.reaction === "gulp" ? "cheer" : "";
            if (gulper.reaction)
                restart();
        }
    }
}
