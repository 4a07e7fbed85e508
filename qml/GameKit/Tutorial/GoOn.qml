import QtQuick
import GameKit
import Ui

// For a dialog that ends a play: the hand on the button that leads on.
Demonstration {
    id: goOn

    required property Dialog popup
    // For a win, which Mitthu praises. Stars are 0 where the game gives none.
    property bool won: true
    property int stars: 0
    readonly property Connections connections: Connections {
        function onAboutToHide(): void {
            goOn.performed();
            goOn.relevant = false;
            Host.leave();
        }

        function onOpened(): void {
            goOn.relevant = true;
            if (goOn.won)
                Host.celebrate(goOn.stars);
            else
                Host.encourage();
        }

        target: goOn.popup
    }

    inDialog: true
    main: true
    mechanic: "go-on"
    relevant: false
    target: popup.firstFocus
    words: qsTr("Tap here to go on.")
}
