import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

// A line of text to type, under its label.
ColumnLayout {
    id: field

    required property string label
    property alias text: input.text
    readonly property alias input: input

    signal accepted
    signal edited

    spacing: Metrics.px(2)

    Paragraph {
        Accessible.ignored: true
        horizontalAlignment: Text.AlignLeft
        size: 14
        text: field.label
    }

    T.TextField {
        id: input

        Accessible.name: field.label
        Layout.fillWidth: true
        color: Theme.skin.text
        font.family: "Mela Text"
        font.pixelSize: Metrics.font(19)
        font.weight: Font.Bold
        implicitHeight: Math.max(Metrics.px(48), contentHeight)
        leftPadding: Metrics.px(12)
        rightPadding: leftPadding
        selectedTextColor: Theme.skin.accentText
        selectionColor: Theme.skin.accent
        verticalAlignment: TextInput.AlignVCenter

        background: Rectangle {
            border.color: input.activeFocus ? Theme.skin.focus : Qt.alpha(Theme.skin.mutedText, 0.6)
            border.width: Metrics.px(input.activeFocus ? 2 : 1)
            color: Theme.skin.well
            radius: Metrics.px(12)
        }

        // At either end of the text these would otherwise reach the dialog, and leave the field.
        Keys.onLeftPressed: event => event.accepted = cursorPosition === 0 && !selectedText
        Keys.onRightPressed: event => event.accepted = cursorPosition === length && !selectedText
        onAccepted: field.accepted()
        onTextEdited: field.edited()
    }
}
