pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Ratna.Shell
import Shell
import Ui

// The pictures of those who can be asked to play. Only the rows in view exist.
GridView {
    id: grid

    readonly property int columns: Math.max(2, Math.floor(width / Metrics.font(count > 8 ? 96 : 128)))
    // The first tile, while it exists.
    property Item first

    signal chosen(friend: PlayerInfo)

    function tileAt(index: int): Item {
        return itemAtIndex(index)?.children[0] ?? null;
    }

    Accessible.role: Accessible.List
    Layout.fillWidth: true
    Layout.preferredHeight: Math.min(Math.ceil(count / columns) * cellHeight, Math.max(1.4 * cellHeight, Metrics.windowHeight - Metrics.font(250)))
    boundsBehavior: Flickable.StopAtBounds
    cacheBuffer: 0
    cellHeight: Math.min(cellWidth, Metrics.font(136))
    cellWidth: Math.max(1, Math.floor(width / columns))
    clip: true
    // Tab reaches only tiles that exist, so the next row must.
    displayMarginBeginning: cellHeight
    displayMarginEnd: cellHeight
    interactive: contentHeight > height + 1
    keyNavigationEnabled: false

    T.ScrollIndicator.vertical: ScrollMark {}
    delegate: Item {
        id: cell

        required property int index
        required property PlayerInfo record

        height: grid.cellHeight
        width: grid.cellWidth

        FaceTile {
            id: tile

            anchors.fill: parent
            anchors.margins: Metrics.px(5)
            player: cell.record

            Component.onCompleted: if (cell.index === 0)
                grid.first = tile
            onActiveFocusChanged: if (activeFocus)
                grid.positionViewAtIndex(cell.index, GridView.Contain)
            onClicked: grid.chosen(player)
        }
    }
}
