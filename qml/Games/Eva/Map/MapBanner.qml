import QtQuick
import Ui

// A world's name, on a ribbon across the road.
Item {
    id: banner

    required property string words
    required property color tint
    required property real room
    readonly property real tail: Metrics.px(Metrics.crowded ? 12 : 26)

    height: title.height + Metrics.px(10)
    width: title.width

    Drawing {
        readonly property real drop: Metrics.px(7)
        readonly property string end: `<path d="M0 ${drop}H${2 * banner.tail}V${height}H0l${banner.tail / 2} ${-banner.height / 2}z" fill="${paint(Qt.darker(banner.tint, 1.35))}"/>`

        canvas: Qt.size(width, height)
        elements: `<linearGradient id="g" x2="0" y2="1"><stop stop-color="${paint(Qt.tint("#241260", Qt.alpha(banner.tint, 0.3)))}"/><stop offset="1" stop-color="#1a0d4a"/></linearGradient>${end}<g transform="matrix(-1 0 0 1 ${width} 0)">${end}</g><rect x="${banner.tail}" y="2" width="${banner.width}" height="${banner.height - 4}" rx="${Metrics.px(12)}" fill="url(#g)" stroke="${paint(banner.tint)}" stroke-width="${Metrics.px(2.5)}"/>`
        height: banner.height + drop
        width: banner.width + 2 * banner.tail
        x: -banner.tail
    }

    EmojiLabel {
        id: title

        Accessible.role: Accessible.Heading
        anchors.centerIn: parent
        horizontalAlignment: Text.AlignHCenter
        leftPadding: Metrics.px(16)
        rightPadding: leftPadding
        size: Metrics.crowded ? 15 : Metrics.narrow ? 18 : 22
        weight: Font.ExtraBold
        width: Math.min(Math.ceil(implicitWidth), banner.room - 2 * banner.tail)
        words: banner.words
    }
}
