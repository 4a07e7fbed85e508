import QtQuick
import QtQuick.Templates as T

// Builds its dialog when that is first opened.
Loader {
    id: loader

    default property Component dialog
    // Opens it on becoming true.
    property bool due: false
    property int delay: 0

    function open(): void {
        active = true;
        (item as T.Popup).open();
    }

    function close(): void {
        (item as T.Popup)?.close();
    }

    active: false
    // It takes no room in a layout.
    visible: false
    sourceComponent: dialog

    // A moment later, so that a page which loads with a dialog due has its window by then.
    Timer {
        interval: loader.delay + 1
        running: loader.due

        onTriggered: loader.open()
    }
}
