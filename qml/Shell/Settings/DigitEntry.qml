pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ui

// A PIN or a number, by keys or by touch.
AdaptiveRow {
    id: entry

    required property string label
    required property bool secret
    property bool waiting: false
    property string errorText
    readonly property alias input: field.input

    signal entered(typed: string)

    function submit(): void {
        const typed = field.text;
        if (typed && !waiting) {
            field.text = "";
            entered(typed);
        }
    }

    spacing: Metrics.px(10)
    stacked: Metrics.windowHeight >= Metrics.px(480) || Metrics.textScale > 1

    ColumnLayout {
        Layout.preferredWidth: 1

        LabeledField {
            id: field

            input.echoMode: entry.secret ? TextInput.Password : TextInput.Normal
            input.passwordCharacter: "•"
            keyboard: false
            label: entry.label

            onAccepted: entry.submit()
        }

        ErrorLabel {
            text: entry.errorText
        }
    }

    GridLayout {
        Layout.preferredWidth: 1
        columnSpacing: Metrics.px(6)
        columns: 3
        rowSpacing: Metrics.px(6)
        uniformCellWidths: true

        Repeater {
            model: 9

            Digit {
                required property int index

                text: String(index + 1)
            }
        }

        IconButton {
            Layout.fillHeight: true
            Layout.fillWidth: true
            radius: Metrics.px(14)
            symbol: "rubOut"
            text: qsTr("Rub out")

            onClicked: field.text = field.text.slice(0, -1)
        }

        Digit {
            text: "0"
        }

        IconButton {
            Layout.fillHeight: true
            Layout.fillWidth: true
            primary: !entry.waiting
            radius: Metrics.px(14)
            symbol: "check"
            text: qsTr("OK")

            onClicked: entry.submit()
        }
    }

    component Digit: Button {
        Layout.fillWidth: true
        radius: Metrics.px(14)
        size: 24

        onClicked: field.text += text
    }
}
