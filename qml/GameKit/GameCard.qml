import QtQuick
import Ratna.Game

// What a game tells the hub about itself. Its children are the art on its stall.
Item {
    // Null where only the card's words are wanted.
    property Summary summary
    property string title
    // The title in the script of the language on show. The stall adds it where it differs.
    property string localTitle: title
    // What Mitthu says of it.
    readonly property string introduction: qsTr("This is %1!").arg(localTitle)
    property string teaches
    property string progress: !summary ? "" : qsTr("Levels: %1 of %2").arg(summary.done).arg(summary.total) + (summary.stars ? `  ★ ${summary.stars}` : "")
    // For Today's Mela: a picture, and what its puzzle of the day is.
    property string emoji
    property string daily
    // How two play it, if they can.
    property string together
    property color awning
    property color backdrop
    property color backdropEnd
}
