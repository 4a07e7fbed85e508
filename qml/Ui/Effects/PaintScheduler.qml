pragma Singleton

import QtQuick

// Has pictures painted just before a frame. By then the layout has settled, so that none is painted
// at each of the sizes that it passes through.
QtObject {
    id: scheduler

    property Window window: null
    readonly property var waiting: new Set()
    readonly property Connections frames: Connections {
        function onAfterAnimating(): void {
            // One that has been destroyed meanwhile has no members.
            scheduler.waiting.forEach(picture => picture.due?.());
            scheduler.waiting.clear();
        }

        target: scheduler.window
    }

    function add(picture: Image): void {
        if (waiting.size === 0)
            window?.update();
        waiting.add(picture);
    }
}
