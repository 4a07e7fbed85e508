pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ui

// One of a few. Each option has a `code` and a `name`.
ColumnLayout {
    id: choice

    required property string label
    required property var options
    required property string chosen
    property bool labelled: false
    property real size: 18

    signal picked(code: string)

    Accessible.name: label
    Accessible.role: Accessible.Grouping
    spacing: 0

    Label {
        Accessible.ignored: true
        Layout.fillWidth: true
        size: 17
        text: choice.label
        visible: choice.labelled
        weight: Font.Bold
    }

    ButtonRow {
        spacing: Metrics.px(6)

        Repeater {
            model: choice.options.length

            Button {
                required property int index

                Accessible.checkable: true
                Accessible.checked: primary
                Accessible.name: choice.options[index].name
                Accessible.role: Accessible.RadioButton
                Layout.fillHeight: true
                Layout.fillWidth: true
                horizontalPadding: Metrics.px(4)
                primary: choice.chosen === choice.options[index].code
                size: choice.size
                text: (primary ? "✓ " : "") + Accessible.name

                onClicked: choice.picked(choice.options[index].code)
            }
        }
    }
}
