import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Ui

// Many lines of text, under their label.
ColumnLayout {
    id: field

    required property string label
    property alias text: input.text

    function paste(): void {
        input.cursorPosition = input.length;
        if (input.length && !input.text.endsWith("\n"))
            input.insert(input.length, "\n");
        input.paste();
    }

    spacing: Metrics.px(2)

    Note {
        Accessible.ignored: true
        text: field.label
    }

    Flickable {
        Layout.fillWidth: true
        Layout.preferredHeight: Math.max(Metrics.font(90), Math.min(Metrics.font(280), Metrics.windowHeight - Metrics.font(320)))
        boundsBehavior: Flickable.StopAtBounds
        clip: true

        T.ScrollIndicator.vertical: ScrollMark {}
        T.TextArea.flickable: T.TextArea {
            id: input

            Accessible.name: field.label
            activeFocusOnTab: true
            color: Theme.skin.text
            font.family: "Mela Text"
            font.pixelSize: Metrics.font(17)
            implicitHeight: contentHeight + 2 * padding
            padding: Metrics.px(10)
            selectedTextColor: Theme.skin.accentText
            selectionColor: Theme.skin.accent
            textFormat: TextEdit.PlainText
            wrapMode: TextEdit.Wrap

            background: Rectangle {
                border.color: input.activeFocus ? Theme.skin.focus : Theme.skin.mutedText
                border.width: Metrics.px(input.activeFocus ? 2 : 1)
                color: Theme.skin.well
                radius: Metrics.px(12)
            }

            // Tab must lead on, or the keyboard would be trapped here.
            Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus()
        }
    }
}
