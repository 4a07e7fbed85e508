import QtQuick
import QtQuick.Layouts
import Ui

// A tray of up to four stones under a title. It turns gold when all are won.
Rectangle {
    id: shelf

    required property string title
    required property string picture
    required property real stoneSize
    property bool done: false
    // Its place along the path, which turns back at the end of each row.
    required property int place
    required property int columns
    required property real gap
    required property real bend
    property bool linked: false
    property bool last: false
    readonly property bool backwards: linked && Math.floor(place / columns) % 2 === 1
    readonly property bool turns: place % columns === columns - 1
    default property alias stones: row.data
    // How far the path lies above its lower edge.
    readonly property real pathRise: stoneSize * 0.76

    Layout.column: backwards ? columns - 1 - place % columns : place % columns
    Layout.fillHeight: true
    Layout.row: Math.floor(place / columns)
    border.color: done ? Theme.gold : "#4dffffff"
    border.width: Metrics.px(done ? 2 : 1)
    color: done ? "#40ffb84d" : "#660f0838"
    implicitHeight: heading.height + stoneSize * 1.4 + Metrics.px(4)
    radius: Metrics.px(20)

    // The path across it, and on to the next shelf. It is drawn left to right, and mirrored.
    Drawing {
        readonly property real level: Math.round(shelf.height - shelf.pathRise)
        readonly property real end: shelf.bend + shelf.width
        readonly property real start: shelf.bend + (shelf.place ? 0 : shelf.stoneSize / 2)
        readonly property string onward: shelf.last ? `H${end - shelf.width / 2}` : shelf.turns ? `H${end}c${shelf.bend} 0 ${shelf.bend} ${shelf.height + shelf.gap} 0 ${shelf.height + shelf.gap}` : `H${end + 2 * shelf.gap}`

        canvas: Qt.size(width, height)
        elements: shelf.linked ? `<path d="M${start} ${level}${onward}" fill="none" stroke="${shelf.done ? "#ffd45e" : "#c9b8ff"}" stroke-width="${Metrics.px(5)}" stroke-linecap="round" stroke-dasharray="0.1 ${Metrics.px(10)}"/>` : ""
        height: 2 * shelf.height + shelf.gap
        mirror: shelf.backwards
        visible: shelf.linked
        width: shelf.width + 2 * shelf.bend
        x: -shelf.bend
    }

    EmojiLabel {
        id: heading

        Accessible.role: Accessible.Heading
        horizontalAlignment: Text.AlignHCenter
        size: 17
        weight: Font.Bold
        width: shelf.width
        words: `${shelf.picture} ${shelf.title}`
        y: Metrics.px(4)
    }

    Row {
        id: row

        anchors.horizontalCenter: parent.horizontalCenter
        layoutDirection: shelf.backwards ? Qt.RightToLeft : Qt.LeftToRight
        spacing: (shelf.width - 4 * shelf.stoneSize) / 5
        y: shelf.height - shelf.pathRise - shelf.stoneSize / 2
    }
}
