pragma ComponentBehavior: Bound
import QtQuick
import Ui

// Digits, a rubber and a tick.
ArrowGrid {
    id: keypad

    // Not its own width, which follows the keys' while it is hidden.
    required property real room
    property string typed
    readonly property real keyWidth: Math.floor((room - (columns - 1) * spacing) / columns)

    signal entered(number: int)

    function type(digit: string): void {
        if (typed.length < 4)
            typed = String(Number(typed + digit));
    }

    function rubOut(): void {
        typed = typed.slice(0, -1);
    }

    function takeKeyboard(): void {
        enter.forceActiveFocus();
    }

    // The key that leads on to that number.
    function keyTowards(number: int): Item {
        const wanted = String(number);
        if (!wanted.startsWith(typed))
            return rubber;
        return typed === wanted ? enter : controls().find(key => key.text === wanted[typed.length]) ?? null;
    }

    columns: 6
    spacing: Metrics.px(5)

    Repeater {
        model: ["1", "2", "3", "4", "5"]

        Digit {}
    }

    IconButton {
        id: rubber

        radius: Metrics.px(12)
        height: enter.height
        symbol: "rubOut"
        text: qsTr("Rub out")
        width: keypad.keyWidth

        onClicked: keypad.rubOut()
    }

    Repeater {
        model: ["6", "7", "8", "9", "0"]

        Digit {}
    }

    IconButton {
        id: enter

        height: Math.max(Metrics.px(48), Metrics.font(38))
        primary: true
        radius: Metrics.px(12)
        symbol: "check"
        text: qsTr("Check")
        width: keypad.keyWidth

        onClicked: if (keypad.typed)
            keypad.entered(Number(keypad.typed))
    }

    component Digit: Button {
        required property string modelData

        fill: "#4a2c8f"
        height: enter.height
        horizontalPadding: 0
        radius: Metrics.px(12)
        size: 22
        text: modelData
        verticalPadding: 0
        width: keypad.keyWidth

        onClicked: keypad.type(modelData)
    }
}
