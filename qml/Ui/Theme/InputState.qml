pragma Singleton
import QtQuick

// How the window is being used just now.
QtObject {
    property bool usingKeyboard: false
    // The last to touch a piece. While it is down no page scrolls, which would take it away.
    property TouchPoint fingerOnPiece
}
