import QtQuick
import Ui

// Reads its words aloud: when pressed, and by itself for a player who has asked for that.
IconButton {
    id: button

    required property string words
    readonly property bool speaking: words !== "" && Speech.words === words
    readonly property string due: visible && Speech.automatic ? words : ""

    symbol: speaking ? "stop" : "speaker"
    text: speaking ? qsTr("Stop reading") : qsTr("Read aloud")

    Component.onDestruction: if (speaking)
        Speech.stop()
    onClicked: speaking ? Speech.stop() : Speech.say(words, true)
    onDueChanged: settle.restart()
    onVisibleChanged: if (!visible && speaking)
        Speech.stop()

    // The words may be made of several parts, which change one after another.
    Timer {
        id: settle

        interval: 50

        onTriggered: if (button.due)
            Speech.say(button.due, false)
    }
}
