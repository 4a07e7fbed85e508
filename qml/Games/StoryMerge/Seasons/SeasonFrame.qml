import QtQuick
import QtQuick.Layouts
import Ui

// A panel, a stage and a footer. They make one column, but in a wide window the stage fills the
// height beside the other two.
ScrollArea {
    id: frame

    property alias panel: words.data
    property alias stage: boardArea.data
    property alias footer: buttons.data
    // The stage's width over its height.
    required property real aspect
    readonly property int gap: Metrics.px(Metrics.low || Metrics.narrow ? 6 : 10)
    readonly property real fullHeight: height - 2 * gap
    readonly property real besideStage: width - fullHeight * aspect - 5 * gap
    readonly property bool wide: besideStage >= Metrics.font(225) + Metrics.px(30)
    // Between the panel and the footer of a wide window, where the scenery shows.
    readonly property rect clearing: Qt.rect(sheet.x, gap + words.height - contentY, words.width, wide ? buttons.y - words.height : 0)

    contentHeight: sheet.height + 2 * gap

    Item {
        id: sheet

        readonly property real wordsHeight: words.height + buttons.height + 2 * frame.gap
        readonly property real stageRoom: frame.wide ? frame.fullHeight : height - wordsHeight

        anchors.horizontalCenter: parent.horizontalCenter
        // Only large text, or a very low window, makes it scroll.
        height: Math.max(frame.fullHeight, wordsHeight + (frame.wide ? 0 : Math.min(Metrics.px(Metrics.textScale > 1 ? 340 : 250), frame.fullHeight)))
        width: frame.wide ? words.width + 2 * frame.gap + boardArea.width : words.width
        y: frame.gap

        ColumnLayout {
            id: words

            spacing: frame.gap
            width: Math.floor(frame.wide ? Math.min(frame.besideStage, Metrics.font(430)) : Math.min(frame.width - Metrics.px(16), Metrics.font(520)))
        }

        Item {
            id: boardArea

            height: Math.round(width / frame.aspect)
            width: Math.floor(Math.min(frame.wide ? Infinity : words.width, sheet.stageRoom * frame.aspect))
            x: frame.wide ? sheet.width - width : Math.round((words.width - width) / 2)
            y: Math.round(frame.wide ? frame.contentY : words.height + frame.gap + (sheet.stageRoom - height) / 2)
            z: 1
        }

        ColumnLayout {
            id: buttons

            anchors.bottom: parent.bottom
            width: words.width
        }
    }
}
