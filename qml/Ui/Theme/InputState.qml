pragma Singleton
import QtQuick

// How the window is being used just now.
QtObject {
    property bool usingKeyboard: false
    // Whether one child has the keys while another has the mouse.
    property bool keyboardShared: false
    // Whether the latest press came just after another, and in the same place.
    property bool doubleTap: false
    // The last to touch a piece. While it is down no page scrolls, which would take it away.
    property TouchPoint fingerOnPiece
}
