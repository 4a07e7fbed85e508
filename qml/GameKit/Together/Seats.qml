pragma Singleton

import QtQuick

// The colour of each of the two seats. Orange and blue differ for every kind of colour vision.
QtObject {
    readonly property list<color> colors: ["#ffa53d", "#5cc8ff"]
    // For words on either colour.
    readonly property color ink: "#1d0c40"
    // The narrator has no recording of a name, and so calls a child by their colour.
    readonly property list<string> calls: [qsTr("Orange, it is your turn!"), qsTr("Blue, it is your turn!")]
    // For when both play at once.
    readonly property list<string> addresses: [qsTr("This is for Orange."), qsTr("This is for Blue.")]

    function nameOf(name: string, isGuest: bool): string {
        return name || (isGuest ? qsTr("Guest") : qsTr("Player"));
    }
}
