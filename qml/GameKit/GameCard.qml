import QtQuick

// What a game tells the hub about itself. Its children are the art on its stall.
Item {
    // The fields of Summary, in python_models/ratna_models/core/summary.py.
    property var summary: ({
            done: 0,
            total: 0,
            stars: 0,
            best_score: 0
        })
    property string title
    property string teaches
    property string progress: qsTr("Levels: %1 of %2").arg(summary.done).arg(summary.total) + (summary.stars ? `  ★ ${summary.stars}` : "")
    // For Today's Mela: a picture, and what its puzzle of the day is.
    property string emoji
    property string daily
    property color awning
    property color backdrop
    property color backdropEnd
}
