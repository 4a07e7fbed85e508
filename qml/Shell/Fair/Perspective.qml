import QtQuick
import Ratna.Fair

// Turns a thing's spot into its box on the screen, and back.
QtObject {
    // Sky things keep inside `sky`, and the others have their feet on `ground`.
    required property rect sky
    required property rect ground
    // The side of a thing of size 1, half way down the ground.
    required property real unit

    function sideOf(thing: Thing, depth: real): real {
        return Math.round(thing.zone === Zone.SKY ? Math.min(unit * thing.size, sky.height) : unit * thing.size * (0.86 + 0.28 * depth));
    }

    // Where the middle of its lower edge can be.
    function rangeOf(thing: Thing): rect {
        const side = sideOf(thing, 0.5), area = thing.zone === Zone.SKY ? sky : ground, top = thing.zone === Zone.SKY ? side : 0;
        return Qt.rect(area.x + side / 2, area.y + top, Math.max(1, area.width - side), Math.max(1, area.height - top));
    }

    function footAt(thing: Thing, spot: point): point {
        const range = rangeOf(thing);
        return Qt.point(range.x + spot.x * range.width, range.y + spot.y * range.height);
    }

    function spotAt(thing: Thing, foot: point): point {
        const range = rangeOf(thing);
        return within(Qt.point((foot.x - range.x) / range.width, (foot.y - range.y) / range.height));
    }

    function within(spot: point): point {
        return Qt.point(Math.max(0, Math.min(1, spot.x)), Math.max(0, Math.min(1, spot.y)));
    }
}
