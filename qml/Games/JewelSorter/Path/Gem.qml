import QtQuick
import Ui

// A cut stone of any length, with a pale table for a face to lie on.
Drawing {
    required property color tint
    property bool lit: false
    // Between its edge and what lies on it.
    readonly property real inset: height * 0.14

    function octagon(margin: real, cut: real): var {
        const left = margin, right = canvas.width - margin, top = margin, bottom = 97 - margin;
        return [[left + cut, top], [right - cut, top], [right, top + cut], [right, bottom - cut], [right - cut, bottom], [left + cut, bottom], [left, bottom - cut], [left, top + cut]];
    }

    function outline(corners: var, look: string): string {
        return `<path d="M${corners.join(" ")}Z" stroke-linejoin="round" ${look}/>`;
    }

    canvas: Qt.size(Math.round(100 * width / Math.max(1, height)) || 100, 100)
    elements: {
        const outer = octagon(2, 17), inner = octagon(10.5, 11);
        // The light comes from the top left.
        const facets = [1.22, 1.08, 0.9, 0.74, 0.8, 0.92, 1.1, 1.38].map((light, side) => outline([outer[side], outer[(side + 1) % 8], inner[(side + 1) % 8], inner[side]], `fill="${paint(light > 1 ? Qt.tint(tint, Qt.alpha("white", 1.6 * (light - 1))) : Qt.darker(tint, 1 / light))}"`));
        const shadow = outline(outer.map(at => [at[0], at[1] + 4]), 'fill="#26305c" opacity=".2"');
        return shadow + facets.join("") + outline(inner, `fill="${lit ? "#fff6c9" : "#fffdf8"}"`) + outline(outer, `fill="none" stroke="${lit ? "#26305c" : paint(Qt.darker(tint, 1.5))}" stroke-width="${lit ? 3.6 : 1.6}"`);
    }
}
