import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Ui

// A slider in %, with its value.
GridLayout {
    id: volume

    required property string label
    required property int percent
    property bool labelled: true

    signal chosen(percent: int)

    columnSpacing: Metrics.px(4)
    columns: Metrics.crowded ? 2 : 3
    rowSpacing: 0

    Label {
        Accessible.ignored: true
        Layout.columnSpan: Metrics.crowded ? 2 : 1
        Layout.preferredWidth: Metrics.font(124)
        text: volume.label
        visible: volume.labelled
    }

    T.Slider {
        id: slider

        Accessible.name: volume.label
        Layout.fillWidth: true
        focusPolicy: Qt.TabFocus
        implicitHeight: Metrics.target
        implicitWidth: Metrics.px(90)
        snapMode: T.Slider.SnapAlways
        stepSize: 5
        to: 100
        value: volume.percent

        background: ProgressMeter {
            anchors.verticalCenter: parent.verticalCenter
            color: Qt.alpha(Theme.skin.text, 0.25)
            fraction: slider.position
            height: Metrics.px(8)
            width: parent.width
        }
        handle: Rectangle {
            anchors.verticalCenter: parent.verticalCenter
            border.color: Theme.skin.accentEnd
            border.width: Metrics.px(3)
            color: "white"
            height: width
            radius: width / 2
            width: Metrics.px(24)
            x: slider.visualPosition * (slider.width - width)

            FocusRing {
                around: slider
                innerRadius: parent.width / 2
            }
        }

        onMoved: volume.chosen(Math.round(value))
    }

    Label {
        Accessible.ignored: true
        Layout.preferredWidth: Metrics.font(40)
        horizontalAlignment: Text.AlignRight
        size: 15
        text: `${volume.percent}%`
        weight: Font.Bold
    }
}
