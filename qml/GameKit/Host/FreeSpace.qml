import QtQuick
import QtQuick.Templates as T
import Ui

// Finds room on the screen where there is no control or piece, and as little writing as can be.
QtObject {
    property list<rect> forbidden
    property list<rect> writing

    function survey(screen: Item): void {
        const controls = [], texts = [], waiting = [screen];
        while (waiting.length) {
            const item = waiting.pop();
            if (!item?.visible || item.opacity === 0)
                continue;
            if (item instanceof T.AbstractButton || item instanceof Draggable || item instanceof T.TextField || item instanceof T.Slider)
                controls.push(item.mapToItem(null, 0, 0, item.width, item.height));
            else if (item instanceof Illustration)
                // A child who can't read needs it more than words, so it counts many times over.
                texts.push(...Array(4).fill(item.mapToItem(null, 0, 0, item.width, item.height)));
            else if (item instanceof Text || item instanceof GradientText || item instanceof Canvas || item instanceof Emoji)
                texts.push(item.mapToItem(null, 0, 0, item.width, item.height));
            else
                waiting.push(...item.children);
        }
        forbidden = controls;
        writing = texts;
    }

    // How much of that place's writing would be hidden, or Infinity if it is not free.
    function costOf(place: rect): real {
        const inside = place.x >= 0 && place.y >= 0 && place.right <= Metrics.windowWidth && place.bottom <= Metrics.windowHeight;
        if (!inside || forbidden.some(other => overlap(place, other) > 0))
            return Infinity;
        return writing.reduce((sum, other) => sum + overlap(place, other), 0);
    }

    // The best place of that size, low and to the left if all else is equal; or an empty one.
    function find(size: size): rect {
        const margin = Metrics.px(4), step = Metrics.px(8), spare = Metrics.windowWidth - size.width - 2 * margin;
        let best = Qt.rect(0, 0, 0, 0), least = Infinity;
        for (const share of spare > Metrics.px(40) ? [0, 1, 0.5, 0.25, 0.75, 0.12, 0.88] : [0.5]) {
            const x = Math.round(margin + share * spare);
            const inLine = other => other.x < x + size.width && other.right > x;
            const controls = forbidden.filter(inLine), texts = writing.filter(inLine);
            // A narrow gap begins where a control ends.
            const tops = controls.map(other => Math.ceil(other.bottom));
            for (let y = Metrics.windowHeight - size.height - margin; y >= 0; y -= step)
                tops.unshift(y);
            for (const y of tops.filter(top => top >= 0 && top + size.height <= Metrics.windowHeight).sort((a, b) => b - a)) {
                if (controls.some(other => other.y < y + size.height && other.bottom > y))
                    continue;
                const place = Qt.rect(x, y, size.width, size.height), cost = texts.reduce((sum, other) => sum + overlap(place, other), 0);
                if (cost === 0)
                    return place;
                if (cost < least)
                    [best, least] = [place, cost];
            }
        }
        return best;
    }

    function overlap(one: rect, other: rect): real {
        return Math.max(0, Math.min(one.right, other.right) - Math.max(one.x, other.x)) * Math.max(0, Math.min(one.bottom, other.bottom) - Math.max(one.y, other.y));
    }
}
