import QtQuick
import Ui

// One line of lettering, filled with a gradient. It shrinks to fit, and can't hold emoji.
Item {
    id: heading

    required property string text
    property real size: 40
    property color from: "white"
    property color via: from
    property color to: via
    property bool downward: false

    Accessible.name: text
    Accessible.role: Accessible.Heading
    implicitHeight: Math.ceil(metrics.font.pixelSize * 1.2)
    implicitWidth: Math.ceil(metrics.advanceWidth) + 2

    TextMetrics {
        id: metrics

        font.family: "Mela Text"
        font.pixelSize: Metrics.font(heading.size)
        font.weight: Font.ExtraBold
        text: heading.text
    }

    Canvas {
        // Whatever the painting depends on.
        readonly property string look: [heading.text, heading.from, heading.via, heading.to, metrics.font.pixelSize].join()

        anchors.centerIn: parent
        height: Math.ceil(metrics.font.pixelSize * 1.4)
        width: Math.max(1, Math.min(heading.width, heading.implicitWidth))

        onLookChanged: requestPaint()
        onPaint: {
            const pen = getContext("2d"), ink = metrics.tightBoundingRect, fit = width / heading.implicitWidth;
            pen.reset();
            pen.translate(0, height / 2);
            pen.scale(fit, fit);
            const fill = heading.downward ? pen.createLinearGradient(0, -ink.height / 2, 0, ink.height / 2) : pen.createLinearGradient(0, 0, heading.implicitWidth, 0);
            [heading.from, heading.via, heading.to].forEach((shade, place) => fill.addColorStop(place / 2, shade));
            pen.fillStyle = fill;
            pen.fillRule = Qt.WindingFill;
            pen.font = `800 ${metrics.font.pixelSize}px "Mela Text"`;
            pen.text(heading.text, 1, -ink.y - ink.height / 2);
            pen.fill();
        }
    }
}
