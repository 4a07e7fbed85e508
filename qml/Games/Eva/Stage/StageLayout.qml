import QtQuick
import Ui

// Where the HUD, the board and EVA go. Upright, they are one column. In a wide window the board
// stands beside that column, and fills most of the height.
QtObject {
    required property size room
    required property real boardAspect
    required property bool boardShows
    required property real hudHeight
    required property real wordsHeight

    readonly property int margin: Metrics.px(8)
    readonly property bool wide: room.width >= room.height * 1.2 && room.width >= Metrics.font(252) + Metrics.px(260)
    readonly property int columnWidth: (wide ? Math.max(Metrics.font(252), Math.min(Metrics.font(350), room.width - 0.8 * room.height / boardAspect)) : Math.min(room.width, Metrics.font(500))) - 2 * margin
    // Beside the column, the board leaves a little of the scene above and below it.
    readonly property real boardWidth: wide ? Math.min(room.width - columnWidth - margin, (Metrics.low ? 0.96 : 0.9) * room.height / boardAspect) : columnWidth + 2 * margin
    readonly property int spare: room.width - columnWidth - margin - boardWidth
    readonly property int columnX: wide ? margin + spare / 5 : (room.width - columnWidth) / 2

    readonly property real hudBottom: margin + hudHeight
    readonly property real leastForEva: Math.max(Metrics.px(76), wordsHeight)
    // Only large text makes it scroll.
    readonly property real contentHeight: Math.max(room.height, Metrics.textScale === 1 ? 0 : hudBottom + leastForEva + 2 * margin + (wide || !boardShows ? 0 : Math.min(boardWidth, room.height) * 0.9))
    readonly property real roomForEva: room.height - hudBottom - 2 * margin - (wide ? 0 : boardWidth * boardAspect)
    readonly property bool standing: roomForEva >= Metrics.font(250)
    readonly property real companionHeight: standing ? roomForEva : leastForEva

    readonly property rect boardArea: {
        if (wide)
            return Qt.rect(columnX + columnWidth + Math.round(spare * 0.3), 0, boardWidth, room.height);
        return Qt.rect(columnX - margin, hudBottom + margin / 2, boardWidth, Math.max(margin, contentHeight - hudBottom - companionHeight - 2 * margin));
    }
}
