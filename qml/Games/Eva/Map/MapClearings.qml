import QtQuick
import Ui

// Finds a place beside a stop where something hides as little as it can.
QtObject {
    required property MapCourse course

    function overlap(one: rect, other: rect): real {
        return Math.max(0, Math.min(one.right, other.right) - Math.max(one.left, other.left)) * Math.max(0, Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top));
    }

    // The stops, and the worlds' names at both ends.
    function taken(): var {
        const size = course.stopSize, wide = Metrics.font(330), deep = course.lead - size / 2;
        const tiles = course.stops.map(stop => Qt.rect(stop.x - size / 2, stop.y - size / 2, size, size));
        const names = course.stops.map(stop => Qt.rect(stop.x - course.nameWidth / 2, stop.y + size / 2, course.nameWidth, course.named ? Metrics.font(30) : 0));
        return tiles.concat(names, [0, course.height].map(y => Qt.rect((course.width - wide) / 2, y - deep, wide, 2 * deep)));
    }

    // `liked` is the direction to take if it can, in radians clockwise from the right.
    function beside(stop: point, size: size, liked: real, avoided: rect): rect {
        const others = taken().concat(avoided), world = Qt.rect(0, 0, course.width, course.height), gap = course.stopSize / 2 + Metrics.px(5);
        let best = world, least = Infinity;
        for (let turn = 0; turn < 16; turn++) {
            // Further from the liked direction each time, to one side and then the other.
            const angle = liked + Math.ceil(turn / 2) * (turn % 2 ? 1 : -1) * Math.PI / 8;
            const across = Math.cos(angle), down = Math.sin(angle), reach = Math.max(Math.abs(across), Math.abs(down));
            const tried = Qt.rect(Math.round(stop.x + across / reach * (gap + size.width / 2) - size.width / 2), Math.round(stop.y + down / reach * (gap + size.height / 2) - size.height / 2), size.width, size.height);
            const hidden = others.reduce((sum, other) => sum + overlap(tried, other), 0), outside = size.width * size.height - overlap(tried, world);
            // One that is square to the stop is nearer to it than one at its corner.
            const cost = hidden + 20 * outside + turn + (1 - reach) * gap * gap;
            if (cost < least) {
                best = tried;
                least = cost;
            }
        }
        return best;
    }
}
