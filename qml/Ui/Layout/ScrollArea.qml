import QtQuick
import QtQuick.Templates as T
import Ui

// Scrolls only when it must, and keeps the keyboard's place in view.
Flickable {
    id: view

    readonly property bool overflows: contentHeight > height + 1
    readonly property Item focusedItem: Window.activeFocusItem

    function reveal(item: Item): void {
        let ancestor = item;
        while (ancestor && ancestor !== contentItem)
            ancestor = ancestor.parent;
        if (!ancestor || !overflows)
            return;
        const top = item.mapToItem(contentItem, 0, 0).y, room = Metrics.px(12);
        const wanted = Math.min(Math.max(contentY, top + item.height + room - height), top - room);
        contentY = Math.max(0, Math.min(wanted, contentHeight - height));
    }

    boundsBehavior: Flickable.StopAtBounds
    clip: overflows
    contentWidth: width
    flickableDirection: Flickable.VerticalFlick
    interactive: overflows && !InputState.fingerOnPiece?.pressed

    T.ScrollIndicator.vertical: ScrollMark {}

    Keys.onPressed: event => {
        const pages = event.key === Qt.Key_PageDown ? 1 : event.key === Qt.Key_PageUp ? -1 : 0;
        event.accepted = pages !== 0 && overflows;
        if (event.accepted)
            contentY = Math.max(0, Math.min(contentY + pages * height * 0.8, contentHeight - height));
    }
    onFocusedItemChanged: if (InputState.usingKeyboard)
        reveal(focusedItem)
}
