import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Ui

// A list of any length in a dialog. Only the rows in view exist.
ListView {
    id: list

    // The height that the rest of the dialog needs.
    property real reserve: 220
    readonly property Item focusedItem: Window.activeFocusItem
    // The focus rings need room inside the clip.
    readonly property int inset: Metrics.px(4)
    readonly property real rowWidth: width - 2 * inset

    Accessible.role: Accessible.List
    Layout.fillWidth: true
    Layout.margins: -inset
    Layout.preferredHeight: Math.min(measure.height + 2 * inset, Math.max(Metrics.windowHeight / 2, Metrics.windowHeight - Metrics.font(reserve)))
    bottomMargin: inset
    boundsBehavior: Flickable.StopAtBounds
    cacheBuffer: 0
    clip: true
    // Tab reaches only rows that exist, so the next ones must.
    displayMarginBeginning: Metrics.font(80)
    displayMarginEnd: Metrics.font(80)
    interactive: contentHeight + 2 * inset > height + 1
    keyNavigationEnabled: false
    leftMargin: inset
    spacing: Metrics.px(6)
    topMargin: inset

    T.ScrollIndicator.vertical: ScrollMark {}

    // Later, because the rows' heights depend on the layout that this feeds.
    onContentHeightChanged: measure.restart()
    onFocusedItemChanged: {
        let row = focusedItem;
        while (row && row.parent !== contentItem)
            row = row.parent;
        if (row && InputState.usingKeyboard)
            positionViewAtIndex(indexAt(row.x + 1, row.y + 1), ListView.Contain);
    }

    Timer {
        id: measure

        property real height: Metrics.target

        interval: 0

        onTriggered: height = Math.max(1, list.contentHeight)
    }
}
