import QtQuick
import Ui

// One world's part of the road: dull stone, and gold where the player has walked.
Drawing {
    id: road

    required property MapCourse course
    // For the stretch that leads to each stop, and then for the one that leads out.
    required property list<bool> lit
    readonly property real breadth: Metrics.px(Metrics.narrow ? 24 : 30)

    function stretches(shining: bool): string {
        const ends = [0, ...course.marks, course.line.length - 1];
        let path = "";
        for (let at = 0; at < lit.length; at++) {
            if (lit[at] === shining)
                path += "M" + course.line.slice(ends[at], ends[at + 1] + 1).map(spot => `${(spot.x - x).toFixed(1)} ${spot.y.toFixed(1)}`).join(" ");
        }
        return path;
    }

    function stroke(path: string, shade: color, share: real, extra: string): string {
        return path && `<path d="${path}" fill="none" stroke="${paint(shade)}" stroke-opacity="${shade.a}" stroke-width="${breadth * share}" ${extra}/>`;
    }

    // Dashes as broad as the road make its slabs.
    function paving(path: string, side: color, kerb: color, joints: color, slabs: color): string {
        return stroke(path, side, 1, `transform="translate(0 ${breadth * 0.18})"`) + stroke(path, kerb, 1, "") + stroke(path, joints, 0.8, "") + stroke(path, slabs, 0.66, `stroke-dasharray="${breadth * 0.5} ${breadth * 0.08}"`);
    }

    canvas: Qt.size(width, height)
    elements: {
        const gold = stretches(true);
        const halo = stroke(gold, "#24ffc85e", 2, "") + stroke(gold, "#30ffc85e", 1.5, "");
        return paving(stretches(false), "#1b163c", "#8f89bd", "#4a447c", "#67619b") + halo + paving(gold, "#9a4a1c", "#fff0b8", "#e8922b", "#ffcf5c");
    }
    height: course.height
    width: Math.ceil(2 * (course.swing + breadth))
    x: Math.round((course.width - width) / 2)
}
