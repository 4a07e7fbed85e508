import QtQuick
import Ui

// Where the road and its stops lie in one world. The road comes in at the middle of the top edge
// and leaves by the middle of the bottom one, so that any two worlds join.
QtObject {
    id: course

    required property int count
    required property real width
    required property real leastHeight
    // The room that a stop takes, with its name.
    readonly property real stopWidth: Math.min(Metrics.font(112), width * 0.56)
    readonly property real stopHeight: Metrics.px(66) + Metrics.font(38)
    // Kept free at each end, for the worlds' names.
    readonly property real lead: Metrics.px(36) + Metrics.font(34)
    readonly property real swing: Math.min((width - stopWidth) / 2 - Metrics.px(6), width * 0.35)
    // A wave holds eight stops where five fit side by side, and otherwise four.
    readonly property int waves: Math.max(1, Math.floor((count + 1) / (swing > 1.9 * stopWidth ? 8 : 4)))
    readonly property int samples: 96 * waves
    readonly property int height: {
        let tried = leastHeight;
        while (swing > 0 && crowds(tried))
            tried += stopHeight / 3;
        return tried;
    }
    readonly property list<point> line: trace(height, lead)
    // The stops' places in `line`.
    readonly property list<int> marks: spread(height)
    readonly property list<point> stops: marks.map(mark => line[mark])

    function pointAt(sample: int, tall: real, ends: real): point {
        const share = sample / samples, angle = 2 * Math.PI * waves * share;
        // It falls fastest in the bends, which makes them round.
        const fall = share - 0.5 * Math.sin(2 * angle) / (4 * Math.PI * waves);
        return Qt.point(width / 2 - swing * Math.sin(angle), (tall - 2 * lead) * fall + ends * (turn(sample) + 1 - turn(samples - sample)));
    }

    // A quarter of an ellipse, from straight down into the first wave.
    function turn(sample: int): real {
        return Math.sqrt(1 - (1 - Math.min(1, sample / 14)) ** 2);
    }

    function trace(tall: real, ends: real): list<point> {
        const points = [];
        for (let sample = 0; sample <= samples; sample++)
            points.push(pointAt(sample, tall, ends));
        return points;
    }

    // Evenly along the waves.
    function spread(tall: real): list<int> {
        const points = trace(tall, 0), lengths = [0], found = [];
        for (let at = 1; at <= samples; at++)
            lengths.push(lengths[at - 1] + Math.hypot(points[at].x - points[at - 1].x, points[at].y - points[at - 1].y));
        for (let at = 1; found.length < count; at++) {
            if ((lengths[at] + lengths[Math.min(at + 1, samples)]) / 2 >= lengths[samples] * (found.length + 1) / (count + 1))
                found.push(at);
        }
        return found;
    }

    function crowds(tall: real): bool {
        const places = spread(tall).map(mark => pointAt(mark, tall, lead));
        return places.some((one, at) => places.slice(at + 1).some(other => Math.abs(one.x - other.x) < stopWidth && other.y - one.y < stopHeight));
    }
}
