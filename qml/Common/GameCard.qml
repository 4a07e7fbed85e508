import QtQuick

// What a game tells the hub about itself. Its children are the art on its stall.
Item {
    // The fields of Summary, in python_models/ratna_models/core/summary.py.
    required property var summary
    property string title
    property string teaches
    property string progress
    property color awning
    property color backdrop
    property color backdropEnd
}
