pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Ui

// A line of text to type, under its label.
ColumnLayout {
    id: field

    required property string label
    property alias text: input.text
    readonly property alias input: input
    // Whether it offers the touch keyboard, and whether that begins on English letters.
    property bool keyboard: true
    property bool latin: false

    signal accepted
    signal edited

    spacing: Metrics.px(2)

    Paragraph {
        id: caption

        Accessible.ignored: input.echoMode === TextInput.Normal
        horizontalAlignment: Text.AlignLeft
        size: 14
        text: field.label
    }

    T.TextField {
        id: input

        // Qt gives a password field no name, so it has these two instead.
        Accessible.description: caption.Accessible.ignored ? "" : field.label
        Accessible.labelledBy: caption
        Accessible.name: field.label
        Layout.fillWidth: true
        color: Theme.skin.text
        font.family: "Mela Text"
        font.pixelSize: Metrics.font(19)
        font.weight: Font.Bold
        implicitHeight: Math.max(Metrics.px(48), contentHeight)
        leftPadding: Metrics.px(12)
        rightPadding: field.keyboard ? keys.width + Metrics.px(4) : leftPadding
        selectedTextColor: Theme.skin.accentText
        selectionColor: Theme.skin.accent
        verticalAlignment: TextInput.AlignVCenter

        background: Rectangle {
            border.color: input.activeFocus ? Theme.skin.focus : Theme.skin.mutedText
            border.width: Metrics.px(input.activeFocus ? 2 : 1)
            color: Theme.skin.well
            radius: Metrics.px(12)
        }

        // At either end of the text these would otherwise reach the dialog, and leave the field.
        Keys.onLeftPressed: event => event.accepted = cursorPosition === 0 && !selectedText
        Keys.onRightPressed: event => event.accepted = cursorPosition === length && !selectedText
        onAccepted: field.accepted()
        onTextEdited: field.edited()

        IconButton {
            id: keys

            anchors {
                right: parent.right
                rightMargin: Metrics.px(2)
                verticalCenter: parent.verticalCenter
            }
            radius: Metrics.px(10)
            symbol: "keyboard"
            text: qsTr("Touch keyboard for %1").arg(field.label)
            visible: field.keyboard

            onClicked: touchKeys.open()
        }

        LazyDialog {
            id: touchKeys

            TouchKeyboard {
                input: field.input
                page: Qt.uiLanguage === "hi" && !field.latin ? "consonants" : "latin"
                title: field.label

                onEdited: field.edited()
            }
        }
    }
}
