pragma Singleton

import QtQuick

// What the controls know of the narrator. The shell connects it. Speak through a `Narration`.
QtObject {
    // What is being said, and the number of the `Narration` that it is from.
    property string words
    property int source: 0
    property list<int> waiting
    property bool hushed: false
    // The hand is about to show something. Its line comes before the screen's own.
    property bool reserved: false
    // Whether lines are said as they appear, without a press.
    property bool automatic: false
    // The last source whose words are written nowhere on the screen.
    property int unwrittenSource: -1
    readonly property string caption: source === unwrittenSource ? words : ""
    property int sources: 0

    // `asked` is true when the player pressed a button to hear them.
    signal add(lines: list<string>, language: string, source: int, asked: bool)
    signal addName(name: string, source: int)
    signal drop(source: int)
    signal stop
    signal hush
}
