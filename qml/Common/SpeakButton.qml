import QtQuick

// Reads its words aloud: when pressed, and by itself for a player who has asked for that.
IconButton {
    id: button

    required property string words
    readonly property bool speaking: words !== "" && Player.voice.words === words
    readonly property string due: visible && Player.settings.readAloud ? words : ""

    symbol: speaking ? "stop" : "speaker"
    text: speaking ? qsTr("Stop reading") : qsTr("Read aloud")

    Component.onDestruction: if (speaking)
        Player.voice.stop()
    onClicked: speaking ? Player.voice.stop() : Player.voice.say(words, true)
    onDueChanged: settle.restart()
    onVisibleChanged: if (!visible && speaking)
        Player.voice.stop()

    // The words may be made of several parts, which change one after another.
    Timer {
        id: settle

        interval: 50

        onTriggered: if (button.due)
            Player.voice.say(button.due, false)
    }
}
