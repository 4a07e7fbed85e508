import QtQuick
import Ui

// Where the scene, the road and the stops lie in one world. The road comes in at the middle of the
// top edge and leaves by the middle of the bottom one, so that any two worlds join.
QtObject {
    required property int count
    required property real width
    required property real viewHeight
    readonly property int stopSize: Metrics.px(Metrics.narrow ? 44 : 50) + Metrics.font(12)
    readonly property real nameWidth: Math.min(Metrics.font(112), width * 0.42)
    // The whole scene, or about a phone's crop of it, which is the narrowest that it is drawn for.
    readonly property int sceneHeight: Math.max(width * 10 / 16, Math.min(Math.max(viewHeight, Metrics.px(busy && Metrics.narrow ? 760 : 580)), width * (busy ? 2.1 : 16 / 9)))
    // Kept free at each end, for the worlds' names.
    readonly property int lead: Metrics.px(26) + Metrics.font(22) + stopSize / 2
    // A world with many stops takes wider loops.
    readonly property bool busy: count > 8
    readonly property real swing: Math.max(1, Math.min(sceneHeight * (busy ? 0.6 : 0.46), (width - (busy ? stopSize + Metrics.px(24) : nameWidth)) / 2))
    // Stops that don't fit round the scene go on extra bends, in the sky above it.
    readonly property int skyBends: {
        let bends = 0;
        while (bends < count && pitch(bends) < stopSize * 1.42)
            bends++;
        return bends;
    }
    readonly property int sceneTop: topOfScene(skyBends)
    readonly property int height: heightWith(skyBends)
    // Whether every stop has room for its name.
    readonly property bool named: pitch(skyBends) > nameWidth * (Metrics.textScale > 1 ? 1.5 : 1.3)
    readonly property list<point> line: trace(skyBends)
    // The stops' places in `line`.
    readonly property list<int> marks: spread(Array.from(line))
    readonly property list<point> stops: marks.map(mark => line[mark])
    readonly property int pointsInCorner: 60

    function skyRow(row: int): real {
        return lead + row * stopSize * 2;
    }

    function topOfScene(bends: int): int {
        return Math.max(Metrics.px(20), skyRow(bends) - sceneHeight * 0.11);
    }

    function heightWith(bends: int): int {
        return topOfScene(bends) + sceneHeight * 0.98 + lead;
    }

    // The road as straight lines. Each scene has a landmark in the middle and creatures at its
    // foot, so the road loops round the one, crosses between them, and loops round the others.
    function corners(bends: int): var {
        const middle = width / 2, bottom = heightWith(bends);
        const rows = Array.from(Array(bends + 1), (_, row) => skyRow(row)).concat(topOfScene(bends) + sceneHeight * 0.66, bottom - lead);
        const lanes = rows.map((_, row) => middle + (row % 2 ? 1 : -1) * (row > bends ? Math.min(swing, sceneHeight * (busy ? 0.44 : 0.34)) : swing));
        const found = [Qt.point(middle, -lead)];
        for (let row = 0; row < rows.length; row++)
            found.push(Qt.point(row ? lanes[row - 1] : middle, rows[row]), Qt.point(row < rows.length - 1 ? lanes[row] : middle, rows[row]));
        return found.concat(Qt.point(middle, bottom + lead));
    }

    // Rounds each corner with a Bézier curve, from the middle of one line to the middle of the next.
    function trace(bends: int): var {
        const knots = corners(bends), points = [], fullness = 0.62;
        for (let at = 1; at < knots.length - 1; at++) {
            const before = knots[at - 1], corner = knots[at], after = knots[at + 1];
            for (let step = at > 1 ? 1 : 0; step <= pointsInCorner; step++) {
                const gone = step / pointsInCorner, left = 1 - gone;
                const back = left * left * (left + 3 * gone * (1 - fullness)) / 2, on = gone * gone * (gone + 3 * left * (1 - fullness)) / 2;
                points.push(Qt.point(corner.x * (1 - back - on) + before.x * back + after.x * on, corner.y * (1 - back - on) + before.y * back + after.y * on));
            }
        }
        return points;
    }

    // How far along the road each point is.
    function distances(points: var): var {
        const found = [0];
        for (let at = 1; at < points.length; at++)
            found.push(found[at - 1] + Math.hypot(points[at].x - points[at - 1].x, points[at].y - points[at - 1].y));
        return found;
    }

    // The length of road for each stop, estimated, since tracing the road is slow.
    function pitch(bends: int): real {
        const knots = corners(bends);
        let length = 0;
        for (let at = 1; at < knots.length - 1; at++) {
            const across = Math.abs(knots[at + 1].x - knots[at - 1].x) / 2, down = Math.abs(knots[at + 1].y - knots[at - 1].y) / 2;
            // A rounded corner is a third of the way from the short cut to the long way round.
            length += (2 * Math.hypot(across, down) + across + down) / 3;
        }
        return (length - 2 * lead) / count;
    }

    function spread(points: var): list<int> {
        const along = distances(points), each = (along[along.length - 1] - 2 * lead) / count;
        return Array.from(Array(count), (_, stop) => along.findIndex(distance => distance >= lead + each * (stop + 0.5)));
    }
}
