pragma Singleton
import QtQuick

// What the controls know of the voice. The shell connects it to the one that speaks.
QtObject {
    // What is being said.
    property string words
    // Whether instructions are read as they appear, without a press.
    property bool automatic: false

    // `asked` is true when the player pressed a button to hear it.
    signal say(words: string, asked: bool)
    signal stop
}
