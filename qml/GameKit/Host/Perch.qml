import QtQuick
import GameKit
import Ui

// Mitthu with his speech bubble, in the largest shape for which the screen has free room.
Item {
    id: perch

    required property string words
    required property FreeSpace space
    property alias bird: mitthu
    property alias button: figure
    // Where he points, in the parent's coordinates.
    property point aim
    // False where the screen has no room at all.
    property bool placed: false

    // His size, the bubble's width, and whether that is above him. The last is Mitthu alone.
    readonly property list<vector3d> shapes: [Qt.vector3d(140, 250, 1), Qt.vector3d(112, 180, 1), Qt.vector3d(96, 270, 0), Qt.vector3d(84, 132, 1), Qt.vector3d(68, 270, 0), Qt.vector3d(44, 296, 0), Qt.vector3d(44, 236, 0), Qt.vector3d(44, 170, 0), Qt.vector3d(44, 0, 0)]
    property vector3d shape: shapes[0]
    readonly property bool stacked: shape.z > 0
    readonly property bool onTheRight: x + width / 2 > Metrics.windowWidth * 0.55
    readonly property int gap: Metrics.px(6)
    readonly property int padding: Metrics.px(shape.x > 60 ? 9 : 3)
    readonly property size bubbleSize: shape.y ? Qt.size(label.width + Metrics.px(18), Math.max(Metrics.px(40), label.implicitHeight + 2 * padding)) : Qt.size(0, 0)

    // With `afresh` false he stays where he is, as long as that is free.
    function settle(afresh: bool): void {
        if (!afresh && placed && space.costOf(Qt.rect(x, y, width, height)) < Infinity)
            return;
        let best = -1, least = Infinity, spot = Qt.point(0, 0);
        for (let rank = 0; rank < shapes.length && rank < least; rank++) {
            shape = shapes[rank];
            // With large text, one word may be wider than a narrow bubble.
            if (shape.y && label.contentWidth > label.width)
                continue;
            const place = space.find(Qt.size(width, height));
            // A smaller shape is worth about one hidden word, and having no bubble many.
            const cost = (shape.y ? rank : 100) + space.costOf(place) / Metrics.px(48) ** 2;
            if (place.width > 0 && cost < least)
                [best, least, spot] = [rank, cost, Qt.point(place.x, place.y)];
        }
        placed = best >= 0;
        if (placed)
            [shape, x, y] = [shapes[best], spot.x, spot.y];
    }

    height: stacked ? bubbleSize.height + gap + figure.height : Math.max(bubbleSize.height, figure.height)
    objectName: "perch"
    width: stacked ? Math.max(bubbleSize.width, figure.width) : figure.width + (shape.y ? gap + bubbleSize.width : 0)

    Rectangle {
        id: bubble

        border.color: "#f0a020"
        border.width: Metrics.px(2)
        color: "#fffaf0"
        height: perch.bubbleSize.height
        radius: Math.min(height / 2, Metrics.px(16))
        visible: perch.shape.y > 0
        width: perch.bubbleSize.width
        x: perch.stacked ? (perch.onTheRight ? perch.width - width : 0) : perch.onTheRight ? 0 : figure.width + perch.gap
        y: perch.stacked ? 0 : Math.round(Math.max(0, (perch.height - height) * 0.3))

        // Its tail.
        Rectangle {
            color: bubble.border.color
            height: width
            rotation: 45
            width: Metrics.px(11)
            x: (perch.stacked ? Math.max(bubble.radius, Math.min(figure.x + figure.width / 2 - bubble.x, bubble.width - bubble.radius)) : perch.onTheRight ? bubble.width : 0) - width / 2
            y: (perch.stacked ? bubble.height : bubble.height / 2) - height / 2
            z: -1
        }

        Label {
            id: label

            Accessible.ignored: true
            anchors.centerIn: parent
            color: "#3a1466"
            horizontalAlignment: Text.AlignHCenter
            lineHeight: perch.shape.x > 60 ? 1 : 0.92
            size: perch.shape.x > 100 ? 17 : perch.shape.x > 60 ? 15 : 13
            text: perch.words
            weight: Font.Bold
            width: Math.min(Math.ceil(implicitWidth), Metrics.px(perch.shape.y - 18))
            wrapMode: Text.WordWrap
        }
    }

    Pressable {
        id: figure

        focusPolicy: Qt.NoFocus
        height: width
        radius: width / 2
        text: qsTr("Mitthu: %1").arg(perch.words)
        width: Metrics.px(perch.shape.x)
        x: perch.onTheRight ? perch.width - width : 0
        y: perch.height - height

        Mitthu {
            id: mitthu

            readonly property point toAim: Qt.point(perch.aim.x - perch.x - figure.x - width / 2, perch.aim.y - perch.y - figure.y - height / 2)

            mirrored: perch.onTheRight
            pointAngle: Math.atan2(toAim.y, Math.abs(toAim.x)) * 180 / Math.PI
            width: figure.width
        }
    }
}
