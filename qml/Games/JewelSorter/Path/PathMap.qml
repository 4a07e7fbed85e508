pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Games.JewelSorter
import Ratna.JewelSorter
import Ui

// The learning path: its strands, the chosen one's road, and the button that plays the next lesson.
FocusScope {
    id: view

    required property PathModel path
    required property string strand
    readonly property list<StepRow> all: path.steps
    readonly property string next: all.length ? path.nextLesson(strand) : ""
    readonly property bool oneRow: width >= Metrics.px(560)

    signal backRequested
    signal strandChosen(strand: string)
    signal started(lessonId: string)

    focus: true

    Keys.onEscapePressed: backRequested()

    Demonstration {
        id: demonstration

        main: true
        mastered: view.path.begun
        mechanic: "jewel-sorter/path"
        target: play
        words: qsTr("Tap here to start!")
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Metrics.px(6)

        RowLayout {
            spacing: Metrics.px(4)

            IconButton {
                fill: Theme.skin.surface
                symbol: "back"
                text: qsTr("Back")

                onClicked: view.backRequested()
            }

            SpeakButton {
                fill: Theme.skin.surface
                lines: []
                unwrittenLines: [qsTr("Tap the big button, and I'll choose a lesson for you.")]
            }

            Strands {
                visible: view.oneRow
            }

            Paragraph {
                Accessible.role: Accessible.Heading
                color: Theme.skin.text
                fontSizeMode: Text.HorizontalFit
                size: 20
                text: qsTr("Learning path")
                visible: !view.oneRow
                weight: Font.ExtraBold
                wrapMode: Text.NoWrap
            }

            HomeButton {
                fill: Theme.skin.surface
            }

            PlayerButton {
                fill: Theme.skin.surface
            }
        }

        Strands {
            visible: !view.oneRow
        }

        Rectangle {
            Layout.fillHeight: true
            Layout.fillWidth: true
            color: "#c7ffffff"
            radius: Metrics.px(24)

            StrandRoad {
                anchors.fill: parent
                anchors.margins: Metrics.px(4)
                next: view.next
                steps: view.all.filter(step => step.strand === view.strand)

                onChosen: lessonId => view.started(lessonId)
            }
        }

        Button {
            id: play

            Layout.alignment: Qt.AlignHCenter
            Layout.fillWidth: true
            Layout.maximumWidth: Metrics.font(420)
            focus: true
            primary: true
            size: 24
            symbol: "play"
            text: qsTr("Next lesson")
            verticalPadding: Metrics.px(Metrics.windowHeight < Metrics.px(480) ? 4 : 13)

            onClicked: {
                demonstration.performed();
                view.started(view.next);
            }
        }
    }

    component Strands: RowLayout {
        Layout.fillHeight: false
        spacing: Metrics.px(6)
        uniformCellSizes: true

        Repeater {
            model: view.path.strands

            Pressable {
                id: tab

                required property StrandRow modelData
                readonly property bool chosen: modelData.id === view.strand

                Accessible.checkable: true
                Accessible.checked: chosen
                Layout.fillWidth: true
                implicitHeight: Metrics.px(50)
                radius: Metrics.px(18)
                text: Lessons.translated(modelData.name)

                background: Rectangle {
                    border.color: tab.chosen ? Theme.skin.accent : "white"
                    border.width: Metrics.px(tab.chosen ? 4 : 2)
                    color: tab.chosen ? "#fff6c9" : Theme.skin.surface
                    radius: tab.radius

                    FaceView {
                        anchors.fill: parent
                        anchors.margins: Metrics.px(5)
                        anchors.rightMargin: name.visible ? name.width + Metrics.px(8) : anchors.margins
                        face: tab.modelData.icon
                    }

                    Label {
                        id: name

                        Accessible.ignored: true
                        anchors.right: parent.right
                        anchors.rightMargin: Metrics.px(8)
                        fontSizeMode: Text.Fit
                        height: parent.height
                        lineHeight: 0.75
                        minimumPixelSize: 10
                        size: 15
                        text: tab.text
                        visible: tab.width >= Metrics.font(150)
                        weight: Font.Bold
                        width: 0.6 * parent.width
                    }
                }

                onClicked: view.strandChosen(modelData.id)
            }
        }
    }
}
