pragma Singleton

import QtQuick

// Sizes are written for a phone or a laptop, and grow together on a larger window.
QtObject {
    property real windowWidth: 360
    property real windowHeight: 640
    property real textScale: 1

    // In steps, so that dragging the window's edge doesn't lay everything out anew at each pixel.
    readonly property real unit: {
        const sideways = Math.min(windowWidth / 1100, windowHeight / 660);
        const upright = Math.min(windowWidth / 480, windowHeight / 860);
        return Math.max(1, Math.floor(Math.max(sideways, upright) * 8) / 8);
    }
    readonly property int target: px(44)
    readonly property bool narrow: windowWidth < px(560)
    readonly property bool low: windowHeight < px(660)

    // Large text on a narrow window: rows of words become columns.
    readonly property bool crowded: textScale > 1 && windowWidth < font(330)

    function px(size: real): int {
        return Math.round(size * unit);
    }

    function font(size: real): int {
        return px(size * textScale);
    }
}
