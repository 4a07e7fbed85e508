pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ui

// Typing by touch alone. The letters are in the order in which children learn them.
Dialog {
    id: keyboard

    required property TextInput input
    required property string page
    property bool shifted: false
    readonly property bool capitals: shifted !== /(^| )$/.test(input.text)
    readonly property var letters: Array.from(({
            latin: capitals ? "ABCDEFGHIJKLMNOPQRSTUVWXYZ" : "abcdefghijklmnopqrstuvwxyz",
            consonants: [..."कखगघङचछजझञटठडढणतथदधनपफबभमयरलळवशषसह", "क्ष", "त्र", "ज्ञ", "श्र", "ड़", "ढ़", ..."ािीुूृेैोौॉंँः़्"],
            vowels: "अआइईउऊऋएऐओऔऑ",
            signs: "1234567890-./\\:_'()"
        })[page])

    signal edited

    function write(letter: string): void {
        input.remove(input.selectionStart, input.selectionEnd);
        input.insert(input.cursorPosition, letter);
        shifted = false;
        edited();
    }

    function rubOut(): void {
        input.remove(input.selectedText ? input.selectionStart : Math.max(0, input.cursorPosition - 1), input.selectionEnd);
        edited();
    }

    closable: true
    firstFocus: done
    preferredWidth: 640
    spacing: Metrics.px(6)

    Label {
        Layout.fillWidth: true
        Layout.minimumHeight: Metrics.target
        horizontalAlignment: Text.AlignLeft
        leftPadding: Metrics.px(12)
        rightPadding: leftPadding
        size: 20
        text: keyboard.input.text
        weight: Font.Bold

        background: Rectangle {
            color: Theme.skin.well
            radius: Metrics.px(12)
        }
    }

    ButtonRow {
        Layout.topMargin: 0
        spacing: Metrics.px(4)

        Repeater {
            model: [["latin", "ABC"], ["consonants", "क ख"], ["vowels", "अ आ"], ["signs", "123"]]

            Button {
                required property var modelData

                Accessible.checkable: true
                Accessible.checked: primary
                Accessible.role: Accessible.RadioButton
                Layout.fillWidth: true
                horizontalPadding: 0
                primary: keyboard.page === modelData[0]
                text: modelData[1]

                onClicked: keyboard.page = modelData[0]
            }
        }
    }

    Grid {
        id: keys

        Layout.fillWidth: true
        columns: Math.max(1, Math.floor(width / Metrics.font(Metrics.narrow ? 44 : 54)))

        Repeater {
            model: keyboard.letters.length

            Button {
                required property int index
                readonly property string letter: keyboard.letters[index] ?? ""

                bottomInset: topInset
                horizontalPadding: 0
                leftInset: topInset
                radius: Metrics.px(10)
                rightInset: topInset
                size: 21
                // A vowel sign is shown on a dotted circle, as in a primer.
                text: /^[\u0901-\u0903\u093c-\u094d]/.test(letter) ? `◌${letter}` : letter
                topInset: Metrics.px(2)
                width: Math.max(Metrics.target, Math.floor(keys.width / keys.columns))

                onClicked: keyboard.write(letter)
            }
        }
    }

    AdaptiveRow {
        IconButton {
            primary: keyboard.capitals
            symbol: "shift"
            text: qsTr("Capital letters")
            visible: keyboard.page === "latin"

            onClicked: keyboard.shifted = !keyboard.shifted
        }

        Button {
            Layout.fillWidth: true
            text: qsTr("Space")

            onClicked: keyboard.write(" ")
        }

        IconButton {
            symbol: "rubOut"
            text: qsTr("Rub out")

            onClicked: keyboard.rubOut()
        }

        Button {
            id: done

            Layout.fillWidth: true
            primary: true
            symbol: "check"
            text: qsTr("Done")

            onClicked: keyboard.close()
        }
    }
}
