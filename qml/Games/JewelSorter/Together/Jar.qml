pragma ComponentBehavior: Bound

import QtQuick
import Ui

// The jar that two children fill. Its jewels are of all colours, and never show whose they were.
Illustration {
    id: jar

    required property int jewels
    required property int capacity
    readonly property int columns: 4
    // A unit of the drawing, which is 120 by 170.
    readonly property real unit: height / 170
    readonly property list<color> tints: ["#ff4f8b", "#a565f5", "#19c39a", "#ffc531", "#f5566c"]

    // The newest jewel flies in from that spot of the scene.
    function receive(from: point): void {
        (places.itemAt(jewels - 1) as Place)?.fillFrom(mapFromItem(null, from));
    }

    Accessible.name: qsTr("Jewels in the jar: %1 of %2").arg(jewels).arg(capacity)
    Accessible.role: Accessible.ProgressBar
    width: 120 * unit

    Picture {
        anchors.fill: parent
        source: "art/jar.svg"
    }

    Repeater {
        id: places

        model: jar.capacity

        Place {}
    }

    component Place: Drawing {
        required property int index
        readonly property bool filled: index < jar.jewels
        readonly property int row: Math.floor(index / jar.columns)
        readonly property point rest: Qt.point((24.5 + 23.7 * (index % jar.columns)) * jar.unit, (145 - 22 * row) * jar.unit)
        readonly property point mouth: Qt.point(jar.width / 2, 0)
        property point start
        // From 0 at the box, through 1 at the jar's mouth, to 2 at rest.
        property real way: 2
        readonly property point spot: way < 1 ? between(start, mouth, way, 0.3 * jar.height) : between(mouth, rest, (way - 1) ** 2, 0)

        function between(from: point, to: point, share: real, arc: real): point {
            return Qt.point(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share - arc * Math.sin(Math.PI * share));
        }

        function fillFrom(box: point): void {
            start = box;
            flight.restart();
        }

        canvas: Qt.size(24, 24)
        elements: {
            const outline = `d="M6 3H18L23 10 12 22 1 10Z" stroke-linejoin="round"`, tint = jar.tints[(index + 2 * row) % jar.tints.length];
            if (!filled)
                return `<path ${outline} fill="#dcecf9" stroke="#9dbbe0" stroke-width="1"/>`;
            return `<path ${outline} fill="${tint}" stroke="${Qt.darker(tint, 1.6)}" stroke-width="1.4"/><path d="M6.5 4H12L8 10H2.3Z" fill="#fff" opacity=".6"/><path d="M12 4 16 10 12 20.5 8 10Z" fill="#fff" opacity=".28"/>`;
        }
        height: width
        rotation: filled ? (index * 37 % 40 - 20) + 180 * way : 0
        scale: 1 + 0.8 * Math.sin(Math.PI * Math.min(1, way))
        width: Math.round(24 * jar.unit)
        x: spot.x - width / 2
        y: spot.y - height / 2
        z: flight.running ? 1 : 0

        NumberAnimation on way {
            id: flight

            duration: Motion.ms(800)
            from: 0
            running: false
            to: 2
        }
    }
}
