import QtQuick
import "evidence.js" as Evidence
import "marks.js" as Marks

// One jewel, painted once for its size: its body, the evidence of its property, and its mark.
Canvas {
    required property string clue
    required property color tint
    // "circle", "square", "diamond" or "triangle".
    required property string silhouette
    // A colour whose mark it wears at its foot, where its own mark is of something else.
    property string badge
    property bool marked: true
    readonly property color ink: "#26305c"

    // A polygon with rounded corners, traced by angle so that its edge can be waved or toothed.
    function outline(look: var): string {
        const [sides, turn, radius] = ({
                circle: [0, 0, 41],
                square: [4, 0, 37],
                diamond: [4, Math.PI / 4, 33.5],
                triangle: [3, Math.PI / 2, 26.5]
            })[silhouette];
        const power = look.corners ?? 12, [teeth, depth, sharp] = look.edge ?? [0, 0, false];
        const points = [];
        for (let i = 0; i < 264; i++) {
            const angle = 2 * Math.PI * i / 264, wave = Math.cos(teeth * (angle + Math.PI / 2));
            let sum = sides ? 0 : 1;
            for (let side = 0; side < sides; side++)
                sum += Math.pow(Math.max(0, Math.cos(angle - turn - 2 * Math.PI * side / sides)), power);
            const plump = sides ? 1 + 0.5 / power : 1;
            const reach = Math.min(look.fur ? 41 : 48, radius * plump / Math.pow(sum, 1 / power) * (1 + depth * (sharp ? 0.42 - Math.acos(wave) / Math.PI : wave / 2 - 0.1)));
            points.push(`${reach * Math.cos(angle)} ${reach * Math.sin(angle)}`);
        }
        return `M${points.join(" ")}Z`;
    }

    function brush(fill: var): var {
        if (!Array.isArray(fill))
            return fill;
        const gradient = context.createLinearGradient(-28, -40, 28, 40);
        fill.forEach((stop, index) => gradient.addColorStop(index / (fill.length - 1), stop));
        return gradient;
    }

    function draw(layers: var): void {
        for (const [path, fill, line, lineWidth] of layers ?? []) {
            context.path = path;
            if (fill) {
                context.fillStyle = brush(fill);
                context.fill();
            }
            if (line) {
                context.strokeStyle = line;
                context.lineWidth = lineWidth;
                context.stroke();
            }
        }
    }

    function drawScaled(factor: real, down: real, layers: var): void {
        context.save();
        context.translate(0, down);
        context.scale(factor, factor);
        draw(layers);
        context.restore();
    }

    function drawFur(body: string): void {
        const points = body.slice(1, -1).split(" ").map(Number);
        let hairs = "";
        for (let i = 0; i < points.length; i += 4) {
            const x = points[i], y = points[i + 1], length = 1.08 + i * 7 % 5 / 40;
            hairs += `M${x * 0.8} ${y * 0.8}Q${x} ${y} ${x * length - y * 0.07} ${y * length + x * 0.07}`;
        }
        draw([[hairs, null, Qt.darker(tint, 1.35), 3], [hairs, null, Qt.lighter(tint, 1.15), 1.7]]);
    }

    function drawBody(look: var): void {
        const body = outline(look), gloss = look.gloss ?? 1;
        if (look.halo) {
            const halo = context.createRadialGradient(0, 0, 24, 0, 0, 46);
            halo.addColorStop(0, "#ffe600");
            halo.addColorStop(0.6, "#ccffd21f");
            halo.addColorStop(1, "#00ffb400");
            draw([[Marks.disc(0, 0, 50), halo]]);
            context.scale(0.8, 0.8);
        }
        draw(look.under);
        if (look.fur)
            drawFur(body);
        else if (!look.clear && !look.halo)
            drawScaled(1, 3.5, [[body, "#38201050"]]);
        draw([[body, look.body ?? [Qt.tint(tint, Qt.alpha("white", 0.35 * gloss)), tint, Qt.darker(tint, 1 + 0.25 * gloss)]]]);

        context.save();
        context.path = body;
        context.clip();
        drawScaled(0.74, 0, [[body, Qt.alpha("white", 0.14 * gloss), Qt.alpha("white", 0.4 * gloss), 2]]);
        draw(look.over);
        draw([["M-50 6Q-30-26 22-50H-50Z", Qt.alpha("white", 0.3 * gloss)], ["M-24-12Q-20-22-10-26", null, Qt.alpha("white", 0.9 * gloss), 4]]);
        context.restore();

        // A material has its own colour, so the jewel's moves to the edging.
        if (!look.fur)
            draw([[body, null, look.halo ? "#fffbd0" : Qt.alpha(ink, 0.5), 5.2], [body, null, look.body ? tint : "white", 3.2]]);
    }

    height: width

    onBadgeChanged: requestPaint()
    onMarkedChanged: requestPaint()
    onClueChanged: requestPaint()
    onPaint: {
        getContext("2d").reset();
        context.lineCap = context.lineJoin = "round";
        context.scale(width / 100, height / 100);
        // A triangle's middle lies below the middle of its box.
        const triangle = silhouette === "triangle";
        context.translate(50, triangle ? 56 : 49);

        const look = Evidence.all[clue] ?? {}, [size, shape, lines] = (marked && Marks.all[clue]) || [1, "M0 0"];
        context.save();
        drawBody(look);
        context.restore();
        if (triangle)
            context.scale(0.86, 0.86);
        drawScaled(size, 0, [[shape, null, ink, 4.2 / size], [shape, "white"], [lines ?? "M0 0", null, lines && ink, 3 / size], ...(look.onMark ?? [])]);
        draw(look.above);
        if (badge) {
            context.translate(triangle ? 36 : 31, triangle ? 27 : 33);
            draw([[Marks.disc(0, 0, 15), Qt.darker(tint, 1.15), "white", 2.5]]);
            drawScaled(0.22, 0, [[Marks.all[badge][1], null, ink, 14], [Marks.all[badge][1], "white"]]);
        }
    }
    onSilhouetteChanged: requestPaint()
    onTintChanged: requestPaint()
}
